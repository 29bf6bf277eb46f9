// The tower in figures that can be put into words, for those who cannot see it or hear it creak.

import type { Pose } from '../../physics/block';
import { ORIGIN, type Point } from '../../physics/plane';
import type { TowerSettings } from '../../physics/preset';
import { centreOf, middleOfTop } from '../../physics/statics';
import { readTower } from '../../risk/reading';
import { offsetSeenFrom } from '../../scene/bearing';

/** In hundredths of a width, as the camera sees it. */
export interface Offset {
  readonly right: number;
  readonly near: number;
}

export interface TowerReport {
  /** From the block under the top one to the top one. */
  readonly top: Offset;
  /** From the lowest block to the centre of mass. */
  readonly lean: Offset;
  readonly weakestJoint: number;
  /** From the middle of the top to where a block would steady it. */
  readonly steady: Offset;
}

export function offsetBetween(bearing: number, from: Point, to: Point): Offset {
  const { x, z } = offsetSeenFrom(bearing, from, to);
  return { right: Math.round(100 * x), near: Math.round(100 * z) };
}

/** `null` until one block stands on another. */
export function towerReport(
  settings: TowerSettings,
  tower: readonly Pose[],
  bearing: number,
): TowerReport | null {
  if (tower.length < 2) return null;
  const { lean, weakest, steady } = readTower(settings, tower);
  return {
    top: offsetBetween(bearing, centreOf(tower.at(-2)!), centreOf(tower.at(-1)!)),
    lean: offsetBetween(bearing, ORIGIN, lean),
    weakestJoint: weakest!.block,
    steady: offsetBetween(bearing, middleOfTop(settings, tower)!, steady),
  };
}
