// What decides whether a tower outlasts the block that has just landed on it: how near each load is
// to an edge at rest, and how near the landing would shove it. A shove moves the top at the block's
// speed, and so moves a load's centre by about
//
//     speed x blocks' worth of push x sqrt(the centre's height over the joint) / load.

import { distance, ORIGIN, type Point } from '../physics/plane';
import { GRAVITY } from '../physics/units';
import type { Column } from './column';
import type { Landing } from './landing';

export const FEATURE_COUNT = 13;

// These three were fitted to the physics.
const SHOVE = 0.34;
/** Each second that a hand holds on, it pushes as much again as so many moving blocks. */
const PUSH_A_SECOND = 40;
/** It can push no harder than the friction under this share of a block's weight. */
const PRESS = 0.25;

/** Brings a margin near to 1. Beyond these bounds it makes no more difference. */
const scaled = (margin: number) => Math.max(-2, Math.min(2.5, 10 * margin));

/** Fills in `features`, for a column whose top block landed in this way and at this velocity. */
export function fallFeatures(
  column: Column,
  { touchSeconds, drop }: Landing,
  velocity: Point,
  friction: number,
  features: Float64Array,
): void {
  const { height, x, y, z, tiltX, tiltZ, buckling } = column;
  const speed = distance(ORIGIN, velocity);
  const grip = (PRESS * friction * GRAVITY) / Math.max(speed, 1e-9);
  const push = touchSeconds * Math.min(PUSH_A_SECOND, grip);

  // Plain variables, since this is the inner loop of every bot's search.
  let sumX = 0;
  let sumY = 0;
  let sumZ = 0;
  let weakest = Infinity;
  let weakestShoved = Infinity;
  let loadThere = 1;
  for (let joint = height - 1, load = 1; joint >= 0; joint--, load++) {
    sumX += x[joint]!;
    sumY += y[joint]!;
    sumZ += z[joint]!;
    const rise = sumY / load - column.floor(joint);
    const atX = sumX / load + tiltX * rise;
    const atZ = sumZ / load + tiltZ * rise;
    const shove = (SHOVE * (1 + push) * Math.sqrt(rise)) / (load + push);
    const shoveX = shove * velocity.x;
    const shoveZ = shove * velocity.z;
    const margin = column.marginAt(joint, atX, atZ);
    if (load === 1) {
      features[0] = scaled(margin);
    } else if (margin < weakest || margin - shove * speed < weakestShoved) {
      const shoved = column.marginAt(joint, atX + shoveX, atZ + shoveZ);
      if (shoved < weakestShoved) loadThere = load;
      weakest = Math.min(weakest, margin);
      weakestShoved = Math.min(weakestShoved, shoved);
    }
    if (joint === 0) {
      // On the table a corner lifts first, and a much harder shove then tips the column.
      const lifting = column.lightestCorner(atX + shoveX / 2, atZ + shoveZ / 2);
      features[1] = Math.max(-2, 2 * column.lightestCorner(atX, atZ));
      features[2] = Math.max(-2, 2 * lifting);
      features[3] = scaled(margin);
      features[4] = scaled(column.marginAt(0, atX + 2 * shoveX, atZ + 2 * shoveZ));
    }
  }
  features[5] = scaled(weakest);
  features[6] = scaled(weakestShoved);
  features[7] = 2 / loadThere;
  features[8] = 2 * Math.min(1.2, buckling);
  features[9] = Math.min(3, speed);
  features[10] = 10 * touchSeconds;
  features[11] = Math.sqrt(10 * drop);
  features[12] = 2 * friction;
}
