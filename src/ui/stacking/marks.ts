// What is drawn on the tower, as SVG paths in the stage's pixels.

import {
  lowestPoint,
  toLocal,
  toWorld,
  type BlockForm,
  type Pose,
  type Vector,
} from '../../physics/block';
import { ORIGIN, type Point } from '../../physics/plane';
import { centreOf } from '../../physics/statics';
import { stepSeenFrom } from '../../scene/bearing';
import { linePath } from './outlines';
import type { Projection } from './projection';

/** Clear of the corners of either shape, in widths. */
const COLLAR_RADIUS = 0.78;
/** The share of a collar that is drawn. The rest is behind the tower. */
const COLLAR_IN_SIGHT = 0.76;
const SEGMENTS = 32;

/** Points round a level circle, a `share` of the way, with the gap away from the camera. */
function arc(centre: Point, y: number, radius: number, bearing: number, share = 1): Vector[] {
  return Array.from({ length: SEGMENTS + 1 }, (_, step) => {
    const angle = 2 * Math.PI * share * (step / SEGMENTS - 0.5);
    const seen = { x: radius * Math.sin(angle), z: radius * Math.cos(angle) };
    const { x, z } = stepSeenFrom(bearing, centre, seen);
    return [x, y, z];
  });
}

/** The middle of the joint under a block, which may be the next one to come. */
function jointAt(form: BlockForm, tower: readonly Pose[], joint: number) {
  const below = tower[joint - 1];
  if (below) return { centre: centreOf(below), y: 2 * below[1] - lowestPoint(form, below) };
  return { centre: tower[0] ? centreOf(tower[0]) : ORIGIN, y: 0 };
}

export interface Canvas {
  readonly form: BlockForm;
  /** The tower at rest, and its blocks as they are now. */
  readonly tower: readonly Pose[];
  readonly poses: readonly Pose[];
  readonly bearing: number;
  readonly project: Projection;
}

/** A ring round a joint. It goes wherever the block under the joint goes. */
export function collarPath(
  { form, tower, poses, bearing, project }: Canvas,
  joint: number,
): string {
  const { centre, y } = jointAt(form, tower, joint);
  const [was, now] = [tower[joint - 1], poses[joint - 1]];
  const carried = (point: Vector) => (was && now ? toWorld(now, toLocal(was, point)) : point);
  return linePath(
    arc(centre, y, COLLAR_RADIUS, bearing, COLLAR_IN_SIGHT).map(carried).map(project),
  );
}
