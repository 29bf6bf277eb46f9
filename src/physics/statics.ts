// What statics says of a column of blocks: it stands if, at every joint, the centre of mass of all
// that is above lies inside both touching faces. This explains towers and checks the simulation.
// It never decides whether one falls.

import { corners, faceCorners, type BlockForm, type Pose } from './block';
import { centroid, depthInside, hull, withinReach, type Point } from './plane';

/** The underside of a block, and what it has to carry. */
export interface Joint {
  /** The block above the joint, from 0. Joint 0 is on the table. */
  readonly block: number;
  /** The weight on it, in blocks. */
  readonly load: number;
  /** The centre of mass of that load. */
  readonly centre: Point;
  /** How far that centre is inside both faces, in widths. Negative when it is outside. */
  readonly margin: number;
}

const fromAbove = ([x, , z]: readonly [number, number, number, ...number[]]): Point => ({ x, z });

export function centreOf(pose: Pose): Point {
  return fromAbove(pose);
}

/** The whole block as seen from above. */
export function silhouette(form: BlockForm, pose: Pose): Point[] {
  return hull(corners(form, pose).map(fromAbove));
}

/** The face that looks most nearly up or down, as seen from above. */
export function footprint(form: BlockForm, pose: Pose, side: 'top' | 'bottom'): Point[] {
  const all = corners(form, pose);
  const faces = faceCorners(form.shape).map((face) => face.map((corner) => all[corner]!));

  // A face's centre lies along its normal, so the slope of that line is the face's tilt.
  const facing = faces.map((face) => {
    const [x, y, z] = [0, 1, 2].map((axis) =>
      face.reduce((sum, corner) => sum + corner[axis]! - pose[axis]!, 0),
    ) as [number, number, number];
    return (side === 'top' ? y : -y) / Math.sqrt(x * x + y * y + z * z);
  });
  return hull(faces[facing.indexOf(Math.max(...facing))]!.map(fromAbove));
}

/** Every joint of a column, from the table up. */
export function joints(form: BlockForm, poses: readonly Pose[]): Joint[] {
  return poses.map((pose, block) => {
    const above = poses.slice(block);
    const centre = centroid(above.map(centreOf));
    const below = poses[block - 1];
    const margin = Math.min(
      depthInside(footprint(form, pose, 'bottom'), centre),
      below ? depthInside(footprint(form, below, 'top'), centre) : Infinity,
    );
    return { block, load: above.length, centre, margin };
  });
}

/** The joint with the least margin, or `null` if there are no blocks. */
export function weakestJoint(form: BlockForm, poses: readonly Pose[]): Joint | null {
  return joints(form, poses).reduce<Joint | null>(
    (weakest, joint) => (weakest && weakest.margin <= joint.margin ? weakest : joint),
    null,
  );
}

/** The middle of the face that the next block goes on, or `null` if there are no blocks. */
export function middleOfTop(form: BlockForm, poses: readonly Pose[]): Point | null {
  const top = poses.at(-1);
  return top ? centroid(footprint(form, top, 'top')) : null;
}

/** How far from the middle of the top a block may go to put a lean right. */
const LARGEST_CORRECTION = 0.12;

/** Where a careful player puts the next block: from the top's middle, back towards the base. */
export function balancePoint(middle: Point, base: Point): Point {
  return withinReach(base, middle, LARGEST_CORRECTION);
}
