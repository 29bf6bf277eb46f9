import type { ActionCard, CityCard } from '../../../rules/carbon/cards';
import { bestCities, effectiveDemand } from '../../../rules/carbon/city-choice';
import { energySoFar, greenEnergy } from '../../../rules/carbon/energy';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Choice, ChoiceOf } from './choice';

/** Where a choice would leave the turn, if the tower stood. */
export interface Outlook {
  readonly gain: number;
  /** With the gain. */
  readonly energy: number;
  /** Each city that this energy could power on its own. */
  readonly reached: readonly CityCard[];
  /** Those that it could power together for the most stars. */
  readonly best: readonly CityCard[];
  /** The least demanding of the rest. */
  readonly next: { readonly city: CityCard; readonly short: number } | null;
}

function outlook(view: CarbonView, gain: number): Outlook {
  const energy = energySoFar(view).total + gain;
  const row = view.cityRow.map((city) => ({ city, short: effectiveDemand(view, city) - energy }));
  return {
    gain,
    energy,
    reached: row.filter(({ short }) => short <= 0).map(({ city }) => city),
    best: bestCities(view, energy),
    next: row.filter(({ short }) => short > 0).toSorted((a, b) => a.short - b.short)[0] ?? null,
  };
}

function afterBuilding(view: CarbonView, card: ActionCard | undefined): Outlook | null {
  const gain = card?.type === 'plant' ? greenEnergy([card], view.weather) : 0;
  return gain > 0 ? outlook(view, gain) : null;
}

function afterPlaying(view: CarbonView, { card, target }: ChoiceOf<'hand'>): Outlook | null {
  if (card.type !== 'event') return afterBuilding(view, card);
  const { effect } = card;
  if (effect.kind === 'power-purchase' && target?.kind === 'rival') {
    return outlook(view, Math.min(effect.mostEnergy, view.players[target.rival]!.plants.length));
  }
  if (effect.kind === 'saving-rewards' && target?.kind === 'city') {
    const discounts = [...view.turn.discounts, { city: target.city, discount: effect.discount }];
    return outlook({ ...view, turn: { ...view.turn, discounts } }, 0);
  }
  if (target?.kind !== 'plant') return null;
  const plant = view.supply.find(({ id }) => id === target.card);
  return afterBuilding(view, plant);
}

/** For a legal choice. `null` if it brings no city any nearer this turn. */
export function outlookOf(view: CarbonView, choice: Choice): Outlook | null {
  if (view.phase.step !== 'action') return null;
  if (choice.kind === 'hand') return afterPlaying(view, choice);
  if (choice.kind !== 'activation') return null;
  const { source, plants } = choice.payment;
  return outlook(view, plants * view.terms.plants[source].energy);
}
