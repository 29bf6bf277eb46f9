import type { Fuel, Stock } from '../../../rules/power-grid/fuel';
import { SLOTS } from '../../../rules/power-grid/fuel-market';
import { appetiteOf, plantNumbered, type PlantNumber } from '../../../rules/power-grid/plants';
import type { GridState } from '../../../rules/power-grid/state';
import { tableSize } from '../../../rules/power-grid/table-size';

/** A fuel that is sold out counts as this much dearer than its last slot. */
const SCARCITY = 1.5;

/** This round's purchases, and half of the next round's, come before a seat's own. */
const ROUNDS_OF_DEMAND = 1.5;

/** Of the next token, when so many are left. */
export function tokenPrice(fuel: Fuel, left: number): number {
  const slots = SLOTS[fuel];
  return slots[Math.max(0, slots.length - Math.round(left))] ?? SCARCITY * slots.at(-1)!;
}

/** What a token of each fuel is likely to cost next round, if every plant runs. */
export function expectedPrices({ players, fuelMarket, step }: GridState): Stock {
  const { refills } = tableSize(players.length);
  const all: PlantNumber[] = [];
  for (const { plants } of players) all.push(...plants);
  const { coal, oil, garbage, uranium, hybrid } = appetiteOf(all);
  const priceAfter = (fuel: Fuel, demand: number) =>
    tokenPrice(fuel, fuelMarket[fuel] + refills[fuel][step - 1]! - ROUNDS_OF_DEMAND * demand - 1);
  return {
    coal: priceAfter('coal', coal + hybrid / 2),
    oil: priceAfter('oil', oil + hybrid / 2),
    garbage: priceAfter('garbage', garbage),
    uranium: priceAfter('uranium', uranium),
  };
}

export function runningCost(number: PlantNumber, prices: Stock): number {
  const { kind, burns } = plantNumbered(number);
  if (kind === 'clean') return 0;
  return burns * (kind === 'hybrid' ? Math.min(prices.coal, prices.oil) : prices[kind]);
}

export function worthAt(prices: Stock, { coal, oil, garbage, uranium }: Stock): number {
  return (
    coal * prices.coal + oil * prices.oil + garbage * prices.garbage + uranium * prices.uranium
  );
}
