import type { Point } from '../physics/plane';

/** A step on the table as the camera sees it: `x` is to its right, and `z` is towards it. */
export function seenFrom(bearing: number, { x, z }: Point): Point {
  const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
  return { x: x * cos - z * sin, z: x * sin + z * cos };
}

/** The step from one point to another, as the camera sees it. */
export function offsetSeenFrom(bearing: number, from: Point, to: Point): Point {
  return seenFrom(bearing, { x: to.x - from.x, z: to.z - from.z });
}

/** Where a step that is given as the camera sees it leads. */
export function stepSeenFrom(bearing: number, from: Point, step: Point): Point {
  const { x, z } = seenFrom(-bearing, step);
  return { x: from.x + x, z: from.z + z };
}
