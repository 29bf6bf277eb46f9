import type { GridHint } from '../../../../games/power-grid/bots/hint';
import { bidFor, firstPlan, isUncontested, type OwnView, type Plan } from './plan';

/** The hint, laid out ready to be confirmed. */
export function advisedPlan(view: OwnView, { move, reason }: GridHint): Plan | null {
  const first = firstPlan(view);
  switch (move.type) {
    case 'choose':
      if (isUncontested(view) || !reason.limit) return bidFor(move.plant);
      return { ...bidFor(move.plant, reason.limit), upTo: true };
    case 'bid':
    case 'bid-up-to':
      if (first?.kind !== 'bid') return first;
      return { ...first, amount: move.amount, upTo: move.type === 'bid-up-to' };
    case 'scrap':
      return { kind: 'scrap', plant: move.plant };
    case 'buy':
      return { kind: 'buy', fuel: move.fuel };
    case 'build':
      return { kind: 'build', cities: reason.cities ?? [move.city] };
    case 'fire':
      return { kind: 'fire', plants: move.plants, hybridCoal: move.hybridCoal };
    case 'pass':
    case 'dump':
    case 'stop-building':
      return first;
  }
}
