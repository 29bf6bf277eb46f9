import { createRandom, shuffled } from '../../../../../rules/core/random';
import type { RegionId } from '../../../../../rules/power-grid/map';
import { boxAt, distance, distanceToNearest, gapToNearest, type Point } from './geometry';
import type { Page } from './labels';

const SIDE = 18;
const APART = { ashore: 22, afloat: 85 };
const OFFSHORE = 42;

/** A place for a small drawing: a peak, a tree, a wave. */
export interface Feature extends Point {
  /** `null` at sea. */
  readonly region: RegionId | null;
}

/** Wherever nothing else is printed, from north to south so that the nearer hides the further. */
export function sceneryOf({ samples, links, taken }: Page): Feature[] {
  const features: Feature[] = [];
  const isFree = (point: Point, apart: number) =>
    features.every((other) => distance(point, other) >= apart) &&
    distanceToNearest(point, links) > SIDE * 0.8 &&
    gapToNearest(boxAt(point, SIDE), taken) > 0;

  for (const { x, y, inland, within } of shuffled(createRandom(1), samples)) {
    const region = within.findIndex((depth) => Math.min(depth, inland) > SIDE * 0.7);
    if (region >= 0 && isFree({ x, y }, APART.ashore)) features.push({ x, y, region });
    if (inland < -OFFSHORE && isFree({ x, y }, APART.afloat)) features.push({ x, y, region: null });
  }
  return features.toSorted((a, b) => a.y - b.y);
}
