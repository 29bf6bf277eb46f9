// The market is only a count of each fuel: its tokens always lie on the dearest slots.

import { FUELS, stockOf, type Fuel, type Stock } from './fuel';

const THREE_AT_EACH_PRICE = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((price) => [price, price, price]);

/** The price of each slot, from the cheapest. The box holds one token for every slot. */
export const SLOTS: Readonly<Record<Fuel, readonly number[]>> = {
  coal: THREE_AT_EACH_PRICE,
  oil: THREE_AT_EACH_PRICE,
  garbage: THREE_AT_EACH_PRICE,
  uranium: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16],
};

export const ALL_FUEL = stockOf((fuel) => SLOTS[fuel].length);

export const OPENING_MARKET: Stock = { coal: 24, oil: 18, garbage: 6, uranium: 2 };

/** What these tokens cost, the cheapest first. `Infinity` if the market has too few. */
export function priceOf(market: Stock, wanted: Stock): number {
  let price = 0;
  for (const fuel of FUELS) {
    const cheapest = SLOTS[fuel].length - market[fuel];
    for (let slot = cheapest; slot < cheapest + wanted[fuel]; slot++) {
      price += SLOTS[fuel][slot] ?? Infinity;
    }
  }
  return price;
}
