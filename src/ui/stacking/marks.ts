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
import type { TowerReading } from '../../risk/reading';
import { seenFrom, stepSeenFrom } from '../../scene/bearing';
import { circlePath, linePath } from './outlines';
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

interface TowerView {
  readonly form: BlockForm;
  /** The tower at rest, and its blocks as they are now. */
  readonly tower: readonly Pose[];
  readonly poses: readonly Pose[];
  readonly bearing: number;
  readonly project: Projection;
}

/** A ring round a joint. It goes wherever the block under the joint goes. */
export function collarPath(
  { form, tower, poses, bearing, project }: TowerView,
  joint: number,
): string {
  const { centre, y } = jointAt(form, tower, joint);
  const [was, now] = [tower[joint - 1], poses[joint - 1]];
  const carried = (point: Vector) => (was && now ? toWorld(now, toLocal(was, point)) : point);
  return linePath(
    arc(centre, y, COLLAR_RADIUS, bearing, COLLAR_IN_SIGHT).map(carried).map(project),
  );
}

/** A lean of less than this many widths is not marked. */
const LEAST_LEAN = 0.02;
/** The lean's arrow, in pixels: it grows by `perWidth` for each width of lean. */
const ARROW = { least: 14, most: 40, perWidth: 160, barb: 7 };
const SPOT_PIXELS = 4;
const LABEL_GAP_PIXELS = 7;

/** Words that start at a point, and run away from the tower: to the right on side 1. */
export interface Label extends Point {
  readonly says: 'weakest' | 'steady' | 'left' | 'right' | 'near' | 'far';
  readonly side: number;
}

/** A point clear of the tower, to one side of this place in it. */
function beside({ bearing, project }: TowerView, centre: Point, y: number, side: number): Point {
  const { x, z } = stepSeenFrom(bearing, centre, { x: side * COLLAR_RADIUS, z: 0 });
  const edge = project([x, y, z]);
  return { x: edge.x + side * LABEL_GAP_PIXELS, z: edge.z };
}

/** An arrow half way up the tower. Like the dial, it points up the screen for away. */
function leanMark(view: TowerView, lean: Point, side: number): { path: string; label: Label } {
  const size = Math.hypot(lean.x, lean.z);
  const [x, z] = [lean.x / size, lean.z / size];
  const block = view.tower[Math.floor(view.tower.length / 2)]!;
  const edge = beside(view, centreOf(block), block[1], side);
  // Beside a tiny tower, it is no longer than the tower is wide.
  const girth = Math.abs(edge.x - beside(view, centreOf(block), block[1], -side).x);
  const half = Math.min(ARROW.most, 0.7 * girth, ARROW.least + ARROW.perWidth * size) / 2;
  const middle = edge.x + side * (ARROW.barb + half * Math.abs(x));
  const at = (along: number, aside = 0) => ({
    x: middle + along * x - aside * z,
    z: edge.z + along * z + aside * x,
  });
  const barb = (aside: number) => at(half - ARROW.barb, aside * ARROW.barb);
  const sideways = Math.abs(x) > Math.abs(z);
  const says = sideways ? (x > 0 ? 'right' : 'left') : z > 0 ? 'near' : 'far';
  return {
    path: linePath([at(-half), at(half)]) + linePath([barb(-1), at(half), barb(1)]),
    label: { says, side, x: edge.x, z: edge.z + half * Math.abs(z) + 3 * ARROW.barb },
  };
}

/** The weakest joint and the lean. To `advise` adds the steadying spot. */
export function readingMarks(view: TowerView, reading: TowerReading, advise: boolean) {
  const { form, tower, bearing, project } = view;
  const paths: Record<string, string> = {};
  const labels: Partial<Record<'weakest' | 'lean' | 'steady', Label>> = {};
  const lean = seenFrom(bearing, reading.lean);
  const leans = Math.hypot(lean.x, lean.z) >= LEAST_LEAN;
  // The arrow has the side to which the tower leans, and the other labels have the other.
  const side = leans && lean.x > 0 ? -1 : 1;

  if (reading.weakest && tower.length > 1) {
    const { centre, y } = jointAt(form, tower, reading.weakest.block);
    paths.weakest = collarPath(view, reading.weakest.block);
    labels.weakest = { says: 'weakest', side, ...beside(view, centre, y, side) };
  }
  if (leans) ({ path: paths.lean, label: labels.lean } = leanMark(view, lean, -side));
  if (advise && tower.length > 0) {
    const { centre, y } = jointAt(form, tower, tower.length);
    const spot = project([reading.steady.x, y, reading.steady.z]);
    const end = { x: beside(view, centre, y, side).x, z: spot.z };
    paths.steady = circlePath(spot, SPOT_PIXELS);
    paths.leader = linePath([{ ...spot, x: spot.x + side * SPOT_PIXELS }, end]);
    labels.steady = { says: 'steady', side, ...end };
  }
  return { paths, labels };
}
