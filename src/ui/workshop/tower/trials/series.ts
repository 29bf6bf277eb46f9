import type { Results } from '../../../../files/results-csv';
import {
  histogram,
  midpointMedian,
  rate,
  summarise,
  survival,
  type Estimate,
  type Summary,
} from '../../../../lab/statistics';

/** One preset's results, ready to draw. */
export interface Series {
  /** 0 is drawn solid, and 1 hatched or dashed. */
  readonly place: number;
  readonly name: string;
  readonly summary: Summary;
  /** By height: the share of towers that fell there, and the share that still stood. */
  readonly fell: readonly Estimate[];
  readonly standing: readonly Estimate[];
}

/** A preset has no series until its first tower is in. */
export function seriesOf(results: readonly Results[]): Series[] {
  return results.flatMap(({ name, heights: all }, place) => {
    const heights = all.filter((height) => height !== null);
    if (heights.length === 0) return [];
    const fell = histogram(heights).map((count) => rate(count, heights.length));
    const summary = { ...summarise(heights), median: midpointMedian(heights) };
    return [{ place, name, summary, fell, standing: survival(heights) }];
  });
}
