// Fuel moves freely between a player's plants, so it is kept as one stock.

import { covers, plus, type Stock } from './fuel';
import { appetiteOf, type PlantNumber } from './plants';

/** The most of each fuel that these plants hold: two firings. Coal and oil both count the hybrids' room. */
export function roomIn(plants: readonly PlantNumber[]): Stock {
  const { coal, oil, garbage, uranium, hybrid } = appetiteOf(plants);
  const oneFiring = { coal: coal + hybrid, oil: oil + hybrid, garbage, uranium };
  return plus(oneFiring, oneFiring);
}

export function canStore(plants: readonly PlantNumber[], stock: Stock): boolean {
  const { coal, oil, hybrid } = appetiteOf(plants);
  const fitsTogether = stock.coal + stock.oil <= 2 * (coal + oil + hybrid);
  return fitsTogether && covers(roomIn(plants), stock);
}
