// Where on a tower a block would steady it, and where it would do the most harm.

import { between, distance, ORIGIN, withinReach, type Point } from '../physics/plane';
import { balancePoint } from '../physics/statics';
import type { Column } from './column';

/** How far from the middle of the top the two spots may be, in widths. */
const FURTHEST_STEADY = 0.18;
const NASTY = 0.22;
/** Correcting half of a lean at a time builds the tallest towers. */
const CORRECTED = 0.5;

/** The middle of the top face, or of the table. */
export function homeOf(column: Column): Point {
  return column.height > 0 ? column.over(column.height - 1, column.floor()) : ORIGIN;
}

/** As `HeldBlock.balance`. */
export function balanceOf(column: Column): Point {
  return column.height > 0 ? balancePoint(homeOf(column), column.over(0, column.y[0]!)) : ORIGIN;
}

/**
 * How far from the middle of the top a block would have to go to centre a joint's load: the mean
 * over the joints, in which the weakest count for far the most.
 */
function correctionOf(column: Column): Point {
  const { height, x, y, z, tiltX, tiltZ } = column;
  const top = height - 1;
  let [sumX, sumY, sumZ] = [x[top]!, column.floor(), z[top]!];
  let [pullX, pullZ, weights] = [0, 0, 0];
  for (let joint = top; joint >= 0; joint--) {
    sumX += x[joint]!;
    sumY += y[joint]!;
    sumZ += z[joint]!;
    const load = height - joint + 1;
    const rise = sumY / load - column.floor(joint);
    const below = Math.max(0, joint - 1);
    const [atX, atZ] = [sumX / load + tiltX * rise, sumZ / load + tiltZ * rise];
    const margin = column.marginAt(joint, atX, atZ);
    const danger = 1 / Math.max(0.02, margin);
    const weight = danger * danger * danger * danger;
    pullX += weight * load * ((x[joint]! + x[below]!) / 2 - atX);
    pullZ += weight * load * ((z[joint]! + z[below]!) / 2 - atZ);
    weights += weight;
  }
  return { x: (CORRECTED * pullX) / weights, z: (CORRECTED * pullZ) / weights };
}

export function steadySpot(column: Column): Point {
  const home = homeOf(column);
  if (column.height === 0) return home;
  const { x, z } = correctionOf(column);
  return withinReach({ x: home.x + x, z: home.z + z }, home, FURTHEST_STEADY);
}

/** Straight across from the steady spot. A tower that is dead true is as weak one way as another. */
export function nastySpot(column: Column): Point {
  const [home, steady] = [homeOf(column), steadySpot(column)];
  const away = distance(home, steady);
  return away > 1e-6 ? between(home, steady, -NASTY / away) : { x: home.x + NASTY, z: home.z };
}
