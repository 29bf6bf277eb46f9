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

// The sums below are spelt out, since the bots' searches spend much of their time in them.

export function plus(a: Stock, b: Stock): Stock {
  return {
    coal: a.coal + b.coal,
    oil: a.oil + b.oil,
    garbage: a.garbage + b.garbage,
    uranium: a.uranium + b.uranium,
  };
}

export function minus(a: Stock, b: Stock): Stock {
  return {
    coal: a.coal - b.coal,
    oil: a.oil - b.oil,
    garbage: a.garbage - b.garbage,
    uranium: a.uranium - b.uranium,
  };
}

export function covers(held: Stock, needed: Stock): boolean {
  return (
    held.coal >= needed.coal &&
    held.oil >= needed.oil &&
    held.garbage >= needed.garbage &&
    held.uranium >= needed.uranium
  );
}

export function tokensIn({ coal, oil, garbage, uranium }: Stock): number {
  return coal + oil + garbage + uranium;
}
