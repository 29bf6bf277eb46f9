// Fuel moves freely between a player's plants, so it is kept as one stock.

import { covers, stockOf, type Stock } from './fuel';
import { appetiteOf, type PlantNumber } from './plants';

const FIRINGS_STORED = 2;

/** The most of each fuel that these plants hold. Coal and oil both count the hybrids' room. */
export function roomIn(plants: readonly PlantNumber[]): Stock {
  const appetite = appetiteOf(plants);
  const shared = (fuel: string) => (fuel === 'coal' || fuel === 'oil' ? appetite.hybrid : 0);
  return stockOf((fuel) => FIRINGS_STORED * (appetite[fuel] + shared(fuel)));
}

export function canStore(plants: readonly PlantNumber[], stock: Stock): boolean {
  const { coal, oil, hybrid } = appetiteOf(plants);
  const fitsTogether = stock.coal + stock.oil <= FIRINGS_STORED * (coal + oil + hybrid);
  return fitsTogether && covers(roomIn(plants), stock);
}
