import { createRandom, shuffled } from '../../../../rules/core/random';
import type { RegionId } from '../../../../rules/power-grid/map';
import { boxAt, distance, distanceToNearest, gapToNearest, gridOver } from './geometry';
import type { Box, Point } from './geometry';
import { inlandBy, withinBordersBy, type Skeleton } from './outlines';

const SIDE = 18;
const APART = { ashore: 23, afloat: 85 };
const OFFSHORE = 42;

/** A place for a small drawing: a peak, a tree, a wave. */
export interface Feature extends Point {
  /** `null` at sea. */
  readonly region: RegionId | null;
}

/** Wherever nothing else is printed, from north to south so that the nearer hides the further. */
export function sceneryOf(skeleton: Skeleton, sheet: Box, taken: readonly Box[]): Feature[] {
  const features: Feature[] = [];
  const isAlone = (point: Point, apart: number) =>
    features.every((other) => distance(point, other) >= apart);

  for (const point of shuffled(createRandom(1), gridOver(sheet, 9))) {
    const inland = inlandBy(skeleton, point);
    const afloat = inland < -OFFSHORE;
    if (!afloat && inland < SIDE * 0.7) continue;
    if (!isAlone(point, afloat ? APART.afloat : APART.ashore)) continue;
    if (gapToNearest(boxAt(point, SIDE), taken) < 1) continue;
    if (distanceToNearest(point, skeleton.all) < SIDE * 0.8) continue;
    const region = withinBordersBy(skeleton, point).findIndex((within) => within > SIDE * 0.7);
    if (afloat || region >= 0) features.push({ ...point, region: afloat ? null : region });
  }
  return features.toSorted((a, b) => a.y - b.y);
}
