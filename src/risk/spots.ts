// Where on a tower a block would steady it, and where it would do the most harm.

import { between, distance, ORIGIN, withinReach, type Point } from '../physics/plane';
import { balancePoint } from '../physics/statics';
import type { Column } from './column';

/** How far from the middle of the top the two spots may be, in widths. */
const FURTHEST_STEADY = 0.18;
export const NASTY = 0.22;

/** The middle of the top face, or of the table. */
export function homeOf(column: Column): Point {
  return column.height > 0 ? column.over(column.height - 1, column.floor()) : ORIGIN;
}

/** As `HeldBlock.balance`. */
export function balanceOf(column: Column): Point {
  return column.height > 0 ? balancePoint(homeOf(column), column.over(0, column.y[0]!)) : ORIGIN;
}

/**
 * Each joint asks for the spot that would centre its load, as far as a block can safely go. This is
 * the mean of those spots, in which the weakest joints count for far the most.
 */
export function steadySpot(column: Column): Point {
  const home = homeOf(column);
  const { height, x, y, z, tiltX, tiltZ } = column;
  if (height === 0) return home;
  const top = height - 1;
  // The load is that of the blocks above a joint, with the new one in the middle.
  let [sumX, sumY, sumZ] = [x[top]!, column.floor(), z[top]!];
  let [pullX, pullZ, weights] = [0, 0, 0];
  for (let joint = top, load = 2; joint >= 0; joint--, load++) {
    sumX += x[joint]!;
    sumY += y[joint]!;
    sumZ += z[joint]!;
    const rise = sumY / load - column.floor(joint);
    const atX = sumX / load + tiltX * rise;
    const atZ = sumZ / load + tiltZ * rise;
    const below = Math.max(0, joint - 1);
    const centring = {
      x: load * ((x[joint]! + x[below]!) / 2 - atX),
      z: load * ((z[joint]! + z[below]!) / 2 - atZ),
    };
    const pull = withinReach(centring, ORIGIN, FURTHEST_STEADY);
    const danger = 1 / Math.max(0.02, column.marginAt(joint, atX, atZ));
    const weight = danger * danger * danger * danger;
    pullX += weight * pull.x;
    pullZ += weight * pull.z;
    weights += weight;
  }
  return { x: home.x + pullX / weights, z: home.z + pullZ / weights };
}

/** Straight across from the steady spot. A tower that is dead true is as weak one way as another. */
export function nastySpot(column: Column): Point {
  const [home, steady] = [homeOf(column), steadySpot(column)];
  const away = distance(home, steady);
  return away > 1e-6 ? between(home, steady, -NASTY / away) : { x: home.x + NASTY, z: home.z };
}
