import { stockOf, type Fuel, type Stock } from '../../rules/power-grid/fuel';
import { SLOTS } from '../../rules/power-grid/fuel-market';
import { appetiteOf, plantNumbered, type PlantNumber } from '../../rules/power-grid/plants';
import type { GridState } from '../../rules/power-grid/state';
import { tableSize } from '../../rules/power-grid/table-size';

/** A fuel that is sold out counts as this much dearer than its last slot. */
const SCARCITY = 1.5;

/** Of the next token, when so many are left. */
export function tokenPrice(fuel: Fuel, left: number): number {
  const slots = SLOTS[fuel];
  return slots[Math.max(0, slots.length - Math.round(left))] ?? SCARCITY * slots.at(-1)!;
}

/** What a token of each fuel is likely to cost next round, if every plant runs. */
export function expectedPrices({ players, fuelMarket, step }: GridState): Stock {
  const { refills } = tableSize(players.length);
  const appetite = appetiteOf(players.flatMap(({ plants }) => plants));
  return stockOf((fuel) => {
    const demand = appetite[fuel] + (fuel === 'coal' || fuel === 'oil' ? appetite.hybrid / 2 : 0);
    return tokenPrice(fuel, fuelMarket[fuel] + refills[fuel][step - 1]! - 1.5 * demand - 1);
  });
}

export function runningCost(number: PlantNumber, prices: Stock): number {
  const { kind, burns } = plantNumbered(number);
  if (kind === 'clean') return 0;
  return burns * (kind === 'hybrid' ? Math.min(prices.coal, prices.oil) : prices[kind]);
}
