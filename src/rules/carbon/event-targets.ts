import type { Effect } from './cards';
import type { Target } from './move';
import type { CarbonRefusal } from './refusal';
import { rivalsOf } from './turn-order';
import type { CarbonView } from './view';

/** All that the active seat might aim this event at. `targetRefusal` may still turn one down. */
export function targetsOf(view: CarbonView, effect: Effect): (Target | null)[] {
  switch (effect.kind) {
    case 'summit':
    case 'carbon-capture':
    case 'insurance':
    case 'combined-cycle':
      return [null];
    case 'saving-rewards':
      return view.cityRow.map((city) => ({ kind: 'city', city: city.id }));
    case 'windfall-tax':
    case 'emissions-audit':
    case 'power-purchase':
      return rivalsOf(view.turn.seat, view.players.length).map((rival) => ({
        kind: 'rival',
        rival,
      }));
    case 'fast-track':
      return view.supply
        .filter((card) => card.type === 'plant')
        .map((card) => ({ kind: 'plant', card: card.id }));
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
  kind: 'windfall-tax' | 'emissions-audit' | 'power-purchase',
  target: Target | null,
): CarbonRefusal | null {
  if (target?.kind !== 'rival' || target.rival === turn.seat) return WRONG_TARGET;
  const { rival } = target;
  const player = players[rival];
  if (!player) return WRONG_TARGET;
  if (kind === 'power-purchase') {
    return player.plants.length > 0 ? null : { reason: 'rival-has-no-plants', rival };
  }
  const ahead = player.cityCount > players[turn.seat]!.cityCount;
  return ahead ? null : { reason: 'rival-not-ahead', rival };
}

export function targetRefusal(
  view: CarbonView,
  effect: Effect,
  target: Target | null,
): CarbonRefusal | null {
  switch (effect.kind) {
    case 'summit':
    case 'carbon-capture':
    case 'insurance':
    case 'combined-cycle':
      return target === null ? null : WRONG_TARGET;
    case 'saving-rewards':
      return cityRefusal(view, target);
    case 'windfall-tax':
    case 'emissions-audit':
    case 'power-purchase':
      return rivalRefusal(view, effect.kind, target);
    case 'fast-track':
      return plantRefusal(view, target);
  }
}
