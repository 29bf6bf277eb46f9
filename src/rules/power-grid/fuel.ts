export const FUELS = ['coal', 'oil', 'garbage', 'uranium'] as const;
export type Fuel = (typeof FUELS)[number];

/** So many tokens of each fuel. */
export type Stock = Readonly<Record<Fuel, number>>;

export function stockOf(count: (fuel: Fuel) => number): Stock {
  return {
    coal: count('coal'),
    oil: count('oil'),
    garbage: count('garbage'),
    uranium: count('uranium'),
  };
}

export const NO_FUEL = stockOf(() => 0);

export function plus(a: Stock, b: Stock): Stock {
  return stockOf((fuel) => a[fuel] + b[fuel]);
}

export function minus(a: Stock, b: Stock): Stock {
  return stockOf((fuel) => a[fuel] - b[fuel]);
}

export function covers(held: Stock, needed: Stock): boolean {
  return FUELS.every((fuel) => held[fuel] >= needed[fuel]);
}

export function tokensIn(stock: Stock): number {
  return FUELS.reduce((sum, fuel) => sum + stock[fuel], 0);
}
