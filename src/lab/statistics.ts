import { atRank, percentile, rising } from '../hands/percentile';
import { NEVER_FELL } from './trial';

/** Where the rulebook says that a tower should usually fall. */
export const RULEBOOK_BAND = { low: 10, high: 15 } as const;

/** The normal deviate for 95% confidence, which every interval here has. */
export const Z = 1.959964;

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Summary {
  readonly towers: number;
  readonly median: Estimate;
  readonly p10: number;
  readonly p90: number;
  /** The share of towers that fell within the rulebook's band. */
  readonly inBand: Estimate;
}

/** The nearest-rank median, with the interval between the two order statistics that enclose it. */
export function median(values: readonly number[]): Estimate {
  const sorted = rising(values);
  const middle = values.length / 2;
  const spread = (Z * Math.sqrt(values.length)) / 2;
  return {
    value: atRank(sorted, Math.ceil(middle)),
    low: atRank(sorted, Math.floor(middle - spread)),
    high: atRank(sorted, Math.ceil(middle + spread + 1)),
  };
}

/** The median as a spreadsheet gives it: of an even number of values, the mean of the middle two. */
export function midpointMedian(values: readonly number[]): Estimate {
  const lower = median(values);
  const upper = atRank(rising(values), Math.floor(values.length / 2) + 1);
  return { ...lower, value: (lower.value + upper) / 2 };
}

/** The median as if each whole height were spread over its own width, so it moves smoothly. */
export function smoothMedian(heights: readonly number[]): number {
  const middle = percentile(heights, 50);
  const below = heights.filter((height) => height < middle).length;
  const equal = heights.filter((height) => height === middle).length;
  return middle - 0.5 + (heights.length / 2 - below) / equal;
}

/** A rate with Wilson's score interval, which stays honest near 0 and 1. */
export function rate(hits: number, trials: number): Estimate {
  const value = hits / trials;
  const weight = (Z * Z) / trials;
  const centre = (value + weight / 2) / (1 + weight);
  const spread = Math.sqrt(weight * (value * (1 - value) + weight / 4)) / (1 + weight);
  return { value, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/**
 * The ratio of two sums over games, with the delta method's interval. Each game is one sample, as
 * what happens within a game hangs together. It is a mean if all `under` are 1.
 */
export function ratio(over: readonly number[], under = over.map(() => 1)): Estimate {
  const value = sum(over) / sum(under);
  const misses = over.map((each, game) => each - value * under[game]!);
  const spread = (Z * Math.sqrt(sum(misses.map((miss) => miss * miss)))) / sum(under);
  return { value, low: value - spread, high: value + spread };
}

/** `heights` must not be empty. */
export function summarise(heights: readonly number[]): Summary {
  const { low, high } = RULEBOOK_BAND;
  return {
    towers: heights.length,
    median: median(heights),
    p10: percentile(heights, 10),
    p90: percentile(heights, 90),
    inBand: rate(
      heights.filter((height) => height >= low && height <= high).length,
      heights.length,
    ),
  };
}

/** How many towers fell at each height, from 0 to `NEVER_FELL`. */
export function histogram(heights: readonly number[]): number[] {
  const counts = Array.from({ length: NEVER_FELL + 1 }, () => 0);
  for (const height of heights) counts[height]!++;
  return counts;
}

/** The share of towers that were still standing with each number of blocks, from 0 to 24. */
export function survival(heights: readonly number[]): Estimate[] {
  let standing = heights.length;
  return histogram(heights)
    .slice(0, NEVER_FELL)
    .map((fell) => rate((standing -= fell), heights.length));
}
