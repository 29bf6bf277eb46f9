import type { Seat } from '../../../rules/core/contract';
import { leastBid } from '../../../rules/power-grid/auction';
import type { CityId } from '../../../rules/power-grid/map';
import type { GridMove } from '../../../rules/power-grid/move';
import type { Lot } from '../../../rules/power-grid/state';

/** A move, and how the seat means to go on from it. */
export interface Plan {
  readonly move: GridMove;
  /** The most that it would pay for the plant that it chooses or bids for. */
  readonly limit?: number;
  /** All the cities that it means to connect in this round, beginning with the move's. */
  readonly cities?: readonly CityId[];
}

/** Bids up to the limit, or passes. Whoever chose the plant has to open. */
export function bidPlan(seat: Seat, lot: Lot, most: number): Plan {
  if (lot.best && most < leastBid(lot)) return { move: { type: 'pass', seat } };
  const limit = Math.max(most, leastBid(lot));
  return { move: { type: 'bid-up-to', seat, amount: limit }, limit };
}

export function buildPlan(seat: Seat, stages: readonly { readonly city: CityId }[]): Plan {
  const cities = stages.map(({ city }) => city);
  const [city] = cities;
  if (city === undefined) return { move: { type: 'stop-building', seat } };
  return { move: { type: 'build', seat, city }, cities };
}
