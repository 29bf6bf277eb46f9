import type { Seat } from '../../../rules/core/contract';
import { leastBid } from '../../../rules/power-grid/auction';
import { stockOf } from '../../../rules/power-grid/fuel';
import type { GridState, Lot } from '../../../rules/power-grid/state';
import { tableSize } from '../../../rules/power-grid/table-size';
import { offersTo } from './bidding';
import { expansionOf, openingsFor } from './expansion';
import { expectedPrices } from './fuel-prices';
import { bidPlan, buildPlan, type Plan } from './plan';
import { basketFor, SCORE_WORTH, stockedUp } from './shopping';
import { REGULAR } from './temperament';

const PLANTS_TRIED = 3;
/** Over the least bid. */
const RAISES_TRIED = [-1, 2, 8, 20];
const OPENINGS_TRIED = 3;

function choices(state: GridState, seat: Seat): Plan[] {
  const plans = offersTo(state, seat, REGULAR)
    .slice(0, PLANTS_TRIED)
    .map(({ plant, limit }): Plan => ({ move: { type: 'choose', seat, plant }, limit }));
  return state.round === 1 ? plans : [...plans, { move: { type: 'pass', seat } }];
}

function bids(state: GridState, seat: Seat, lot: Lot): Plan[] {
  const { money } = state.players[seat]!;
  return RAISES_TRIED.map((raise) => bidPlan(seat, lot, Math.min(money, leastBid(lot) + raise)));
}

/** Thrift, full power, a stock against rising prices, and as much as fits, which may starve a rival. */
function purchases(state: GridState, seat: Seat): Plan[] {
  const full = basketFor(state, seat, SCORE_WORTH);
  const anyPrice = stockOf(() => Infinity);
  return [
    basketFor(state, seat, 0).fuel,
    full.fuel,
    stockedUp(state, seat, full, expectedPrices(state)),
    stockedUp(state, seat, full, anyPrice),
  ].map((fuel) => ({ move: { type: 'buy', seat, fuel } }));
}

/** Fewer cities, to keep a good place in the order; more, to claim them or end the game; or others. */
function networks(state: GridState, seat: Seat, usual: number): Plan[] {
  const { endsAt } = tableSize(state.players.length);
  // A sure win is not staked on a wider one, and with no plants left to buy the end is not put off.
  if (state.players[seat]!.cities.length + usual >= endsAt) return [];
  if (state.plantMarket.length === 0) return [];
  const stages = expansionOf(state, seat);
  const counts = [Math.max(0, usual - 1), usual + 1, stages.length];
  const openings = usual > 0 ? openingsFor(state, seat).slice(1, OPENINGS_TRIED) : [];
  return [
    ...counts.map((count) => stages.slice(0, count)),
    ...openings.map((city) => expansionOf(state, seat, city).slice(0, usual)),
  ].map((some) => buildPlan(seat, some));
}

function plansFor(state: GridState, usual: Plan): Plan[] {
  const { phase } = state;
  const { seat } = usual.move;
  switch (phase.name) {
    case 'choosing':
      return choices(state, seat);
    case 'bidding':
      return bids(state, seat, phase.lot);
    case 'scrapping':
      return state.players[seat]!.plants.filter((plant) => plant !== phase.bought).map((plant) => ({
        move: { type: 'scrap', seat, plant },
      }));
    case 'buying':
      return purchases(state, seat);
    case 'building':
      return networks(state, seat, usual.cities?.length ?? 0);
    case 'dumping':
    case 'firing':
    case 'over':
      return [];
  }
}

/** The few plans, other than the usual one, that are worth trying out. */
export function alternativesTo(usual: Plan, state: GridState): Plan[] {
  const keyOf = ({ move, cities }: Plan) =>
    JSON.stringify(cities?.toSorted((a, b) => a - b) ?? move);
  const plans = new Map(plansFor(state, usual).map((plan) => [keyOf(plan), plan]));
  plans.delete(keyOf(usual));
  return [...plans.values()];
}
