// Cards keep their places as others leave, and new ones fill the gaps, as on a real table. The
// places follow from the log alone, so they are the same after a reload, an undo or in a replay.

import type { ActionCard, CityCard } from '../../../../rules/carbon/cards';
import type { CarbonEvent } from '../../../../rules/carbon/log';

interface Card {
  readonly id: string;
}

type Slots<Held> = readonly (Held | null)[];

function dealt<Held>(slots: Slots<Held>, cards: readonly Held[]): Slots<Held> {
  const fresh = [...cards];
  return [...slots.map((held) => held ?? fresh.shift() ?? null), ...fresh];
}

function without<Held extends Card>(slots: Slots<Held>, cards: readonly Card[]): Slots<Held> {
  return slots.map((held) => (cards.some(({ id }) => id === held?.id) ? null : held));
}

export function supplySlots(log: readonly CarbonEvent[]): Slots<ActionCard> {
  return log.reduce<Slots<ActionCard>>((slots, event) => {
    if (event.type === 'supply-refilled') return dealt(slots, event.cards);
    const leaves = event.type === 'card-taken' || event.type === 'plant-built';
    return leaves ? without(slots, [event.card]) : slots;
  }, []);
}

export function citySlots(log: readonly CarbonEvent[]): Slots<CityCard> {
  return log.reduce<Slots<CityCard>>((slots, event) => {
    if (event.type === 'cities-dealt') return dealt(slots, event.cities);
    return event.type === 'cities-won' ? without(slots, event.cities) : slots;
  }, []);
}
