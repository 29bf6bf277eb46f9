import type { Seat } from '../../../rules/core/contract';
import { incomeFor } from '../../../rules/power-grid/fire-plants';
import { FUELS, NO_FUEL, plus, stockOf, type Stock } from '../../../rules/power-grid/fuel';
import { priceOf } from '../../../rules/power-grid/fuel-market';
import { appetiteOf, capacityOf, type PlantNumber } from '../../../rules/power-grid/plants';
import type { GridState } from '../../../rules/power-grid/state';
import { canStore } from '../../../rules/power-grid/storage';
import { subsetsOf } from '../../../rules/power-grid/subsets';
import { canEnd } from './ending';
import { expansionOf, stagesWithin } from './expansion';
import { expectedPrices, tokenPrice } from './fuel-prices';
import type { Temperament } from './temperament';

/** In what may be the last round, a powered city outweighs any fuel. */
export const SCORE_WORTH = 100;

/** The cheapest tokens that let these plants run once, with those in hand. */
function fuelToRun(plants: readonly PlantNumber[], held: Stock, market: Stock): Stock {
  const appetite = appetiteOf(plants);
  const wanted = {
    coal: Math.max(0, appetite.coal - held.coal),
    oil: Math.max(0, appetite.oil - held.oil),
    garbage: Math.max(0, appetite.garbage - held.garbage),
    uranium: Math.max(0, appetite.uranium - held.uranium),
  };
  const spare = Math.max(0, held.coal - appetite.coal) + Math.max(0, held.oil - appetite.oil);
  for (let token = spare; token < appetite.hybrid; token++) {
    const coal = tokenPrice('coal', market.coal - wanted.coal);
    wanted[coal <= tokenPrice('oil', market.oil - wanted.oil) ? 'coal' : 'oil']++;
  }
  return wanted;
}

interface Basket {
  readonly fuel: Stock;
  /** The plants that it is meant for. */
  readonly plants: readonly PlantNumber[];
  /** The money that it leaves once the cities that it is meant for are paid. */
  readonly left: number;
}

/** The fuel for this round that earns most, given the cities that the rest of the money buys. */
export function basketFor(state: GridState, seat: Seat, cityWorth: number): Basket {
  const { plants: owned, fuel: held, money, cities } = state.players[seat]!;
  const stages = expansionOf(state, seat);
  let [best, most]: [Basket, number] = [{ fuel: NO_FUEL, plants: [], left: money }, -Infinity];
  for (const plants of subsetsOf(owned).toReversed()) {
    const fuel = fuelToRun(plants, held, state.fuelMarket);
    const price = priceOf(state.fuelMarket, fuel);
    if (price > money) continue;
    const reach = cities.length + stagesWithin(stages, money - price);
    const powered = Math.min(capacityOf(plants), reach);
    const worth = incomeFor(powered) + cityWorth * powered - price;
    if (worth <= most || !canStore(owned, plus(held, fuel))) continue;
    const left = money - price - (stages[powered - cities.length - 1]?.total ?? 0);
    [best, most] = [{ fuel, plants, left }, worth];
  }
  return best;
}

/** Adds spare tokens for the same plants, while the money lasts and each is within its price. */
export function stockedUp(state: GridState, seat: Seat, basket: Basket, most: Stock): Stock {
  const held = state.players[seat]!.fuel;
  let { fuel: wanted, left } = basket;
  for (const fuel of FUELS) {
    while (wanted[fuel] < state.fuelMarket[fuel]) {
      const price = tokenPrice(fuel, state.fuelMarket[fuel] - wanted[fuel]);
      if (price > Math.min(left, most[fuel])) break;
      const more = { ...wanted, [fuel]: wanted[fuel] + 1 };
      if (!canStore(basket.plants, plus(held, more))) break;
      [wanted, left] = [more, left - price];
    }
  }
  return wanted;
}

export function fuelToBuy(state: GridState, seat: Seat, mind: Temperament): Stock {
  const mayEnd = state.players.some((_, each) => canEnd(state, each));
  const basket = basketFor(state, seat, mayEnd ? SCORE_WORTH : 0);
  const prices = expectedPrices(state);
  return stockedUp(
    state,
    seat,
    basket,
    stockOf((fuel) => prices[fuel] - mind.bargain),
  );
}
