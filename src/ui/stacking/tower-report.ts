// The tower in figures that can be put into words, for those who cannot see it or hear it creak.

import type { BlockForm, Pose } from '../../physics/block';
import type { Point } from '../../physics/plane';
import { centreOf, weakestJoint } from '../../physics/statics';
import { strainAt, type Strain } from '../../scene/joint-views';
import { offsetSeenFrom } from '../../scene/bearing';

/** In hundredths of a width, as the camera sees it. */
export interface Offset {
  readonly right: number;
  readonly near: number;
}

export interface TowerReport {
  /** From the block under the top one, and from the lowest block, to the top one. */
  readonly top: Offset;
  readonly lean: Offset;
  readonly strain: Strain;
}

export function offsetBetween(bearing: number, from: Point, to: Point): Offset {
  const { x, z } = offsetSeenFrom(bearing, from, to);
  return { right: Math.round(100 * x), near: Math.round(100 * z) };
}

/** `null` until one block stands on another. */
export function towerReport(
  form: BlockForm,
  tower: readonly Pose[],
  bearing: number,
): TowerReport | null {
  if (tower.length < 2) return null;
  const toTop = (from: Pose) => offsetBetween(bearing, centreOf(from), centreOf(tower.at(-1)!));
  return {
    top: toTop(tower.at(-2)!),
    lean: toTop(tower[0]!),
    strain: strainAt(weakestJoint(form, tower)!.margin),
  };
}
