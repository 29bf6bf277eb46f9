import type { Fuel } from './fuel';

/** A plant is known by its number, which is also its lowest price. */
export type PlantNumber = number;

/** A `hybrid` burns any mix of coal and oil, and a `clean` plant burns nothing. */
export type PlantKind = Fuel | 'hybrid' | 'clean';

export interface Plant {
  readonly number: PlantNumber;
  readonly kind: PlantKind;
  /** Tokens for one firing. It stores twice as many. */
  readonly burns: number;
  /** Cities. */
  readonly powers: number;
}

type Figures = readonly [number: PlantNumber, burns: number, powers: number];

// prettier-ignore
const PRINTED: Readonly<Record<PlantKind, readonly Figures[]>> = {
  coal: [[4, 2, 1], [8, 3, 2], [10, 2, 2], [15, 2, 3], [20, 3, 5], [25, 2, 5], [31, 3, 6], [36, 3, 7], [42, 2, 6]],
  oil: [[3, 2, 1], [7, 3, 2], [9, 1, 1], [16, 2, 3], [26, 2, 5], [32, 3, 6], [35, 1, 5], [40, 2, 6]],
  hybrid: [[5, 2, 1], [12, 2, 2], [21, 2, 4], [29, 1, 4], [46, 3, 7]],
  garbage: [[6, 1, 1], [14, 2, 2], [19, 2, 3], [24, 2, 4], [30, 3, 6], [38, 3, 7]],
  uranium: [[11, 1, 2], [17, 1, 2], [23, 1, 3], [28, 1, 4], [34, 1, 5], [39, 1, 6]],
  clean: [[13, 0, 1], [18, 0, 2], [22, 0, 2], [27, 0, 3], [33, 0, 4], [37, 0, 4], [44, 0, 5], [50, 0, 6]],
};

/** By number. */
export const PLANTS: readonly Plant[] = Object.entries(PRINTED)
  .flatMap(([kind, plants]) =>
    plants.map(([number, burns, powers]) => ({ number, kind: kind as PlantKind, burns, powers })),
  )
  .toSorted((a, b) => a.number - b.number);

/** A list and not a map, since the bots look plants up millions of times. */
const BY_NUMBER = Array.from({ length: PLANTS.at(-1)!.number + 1 }, (_, number) =>
  PLANTS.find((plant) => plant.number === number),
);

export function plantNumbered(number: PlantNumber): Plant {
  const plant = BY_NUMBER[number];
  if (!plant) throw new RangeError(`There is no plant numbered ${number}.`);
  return plant;
}

/** The tokens that one firing of all these plants burns, by kind of plant. */
export function appetiteOf(plants: readonly PlantNumber[]): Record<PlantKind, number> {
  const appetite = { coal: 0, oil: 0, garbage: 0, uranium: 0, hybrid: 0, clean: 0 };
  for (const number of plants) {
    const { kind, burns } = plantNumbered(number);
    appetite[kind] += burns;
  }
  return appetite;
}

/** The cities that these plants can power together. */
export function capacityOf(plants: readonly PlantNumber[]): number {
  return plants.reduce((sum, number) => sum + plantNumbered(number).powers, 0);
}

export function ascending(plants: readonly PlantNumber[]): PlantNumber[] {
  return plants.toSorted((a, b) => a - b);
}
