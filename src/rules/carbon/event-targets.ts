import { amountOf, harmsRival, targetKindOf, type Effect } from './effects';
import type { Target } from './move';
import type { CarbonRefusal } from './refusal';
import { rivalsOf } from './turn-order';
import type { CarbonView } from './view';

/** All that the active seat might aim this event at. `targetRefusal` may still turn one down. */
export function targetsOf(view: CarbonView, effects: readonly Effect[]): (Target | null)[] {
  const kind = targetKindOf(effects);
  switch (kind) {
    case undefined:
      return [null];
    case 'city':
      return view.cityRow.map((city) => ({ kind, city: city.id }));
    case 'rival':
      return rivalsOf(view.turn.seat, view.players.length).map((rival) => ({ kind, rival }));
    case 'plant':
      return view.supply
        .filter((card) => card.type === 'plant')
        .map((card) => ({ kind, card: card.id }));
  }
}

const WRONG_TARGET: CarbonRefusal = { reason: 'wrong-target' };

function cityRefusal({ cityRow }: CarbonView, target: Target | null): CarbonRefusal | null {
  if (cityRow.length === 0) return { reason: 'no-city-in-row' };
  if (target?.kind !== 'city') return WRONG_TARGET;
  return cityRow.some((city) => city.id === target.city) ? null : { reason: 'city-not-in-row' };
}

function plantRefusal({ supply }: CarbonView, target: Target | null): CarbonRefusal | null {
  if (!supply.some((card) => card.type === 'plant')) return { reason: 'no-plant-in-supply' };
  if (target?.kind !== 'plant') return WRONG_TARGET;
  const card = supply.find(({ id }) => id === target.card);
  if (!card) return { reason: 'not-in-supply' };
  return card.type === 'plant' ? null : { reason: 'not-a-plant' };
}

function rivalRefusal(
  { players, turn }: CarbonView,
  effects: readonly Effect[],
  target: Target | null,
): CarbonRefusal | null {
  if (target?.kind !== 'rival' || target.rival === turn.seat) return WRONG_TARGET;
  const { rival } = target;
  const player = players[rival];
  if (!player) return WRONG_TARGET;
  const ahead = player.cityCount > players[turn.seat]!.cityCount;
  if (!ahead && harmsRival(effects)) return { reason: 'rival-not-ahead', rival };
  const nothingToSell = player.plants.length === 0 && amountOf(effects, 'buyEnergy') > 0;
  return nothingToSell ? { reason: 'rival-has-no-plants', rival } : null;
}

/** The target has to suit every one of the effects. */
export function targetRefusal(
  view: CarbonView,
  effects: readonly Effect[],
  target: Target | null,
): CarbonRefusal | null {
  switch (targetKindOf(effects)) {
    case undefined:
      return target === null ? null : WRONG_TARGET;
    case 'city':
      return cityRefusal(view, target);
    case 'rival':
      return rivalRefusal(view, effects, target);
    case 'plant':
      return plantRefusal(view, target);
  }
}
