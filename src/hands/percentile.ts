export const rising = (values: readonly number[]) => values.toSorted((a, b) => a - b);

/** Ranks count from 1, and one beyond either end gives that end. */
export function atRank(sorted: readonly number[], rank: number): number {
  return sorted[Math.min(sorted.length, Math.max(1, rank)) - 1]!;
}

/** The nearest-rank percentile of one value or more. */
export function percentile(values: readonly number[], percent: number): number {
  return atRank(rising(values), Math.ceil((percent * values.length) / 100));
}
