import { highestPoint, type BlockForm, type Pose } from '../physics/block';
import { REACH } from '../physics/hand';
import { between, distance, ORIGIN } from '../physics/plane';
import { centreOf } from '../physics/statics';
import { offsetSeenFrom, stepSeenFrom } from './bearing';
import type { Fall } from './fall';

/** An upright cylinder on the table that the camera must keep in view, and how to look at it. */
export interface Shot {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  /** How much is seen to either side at least, which counts in a narrow frame. */
  readonly leeway: number;
  /** Its height. */
  readonly span: number;
  /** Degrees below the level. */
  readonly pitch: number;
  /** Degrees from the top of the frame to its bottom. A wider lens stands closer. */
  readonly lens: number;
}

/** From a block's centre to its furthest corner, seen from above, for either shape. */
const BLOCK_RADIUS = 0.72;
/** Room over the tower for the hand's gap and an upright block. */
const HAND_ROOM = 1.6;
/** Room to either side of it for the hand, clear of the controls on a phone. */
const HAND_LEEWAY = 1.6;
/** The part of the table that a first block can cover. */
export const PLOT_RADIUS = REACH + BLOCK_RADIUS;

function around(poses: readonly Pose[]): Pick<Shot, 'x' | 'z' | 'radius'> {
  if (poses.length === 0) return { ...ORIGIN, radius: PLOT_RADIUS };
  const centres = poses.map(centreOf);
  const corner = (pick: (...values: number[]) => number) => ({
    x: pick(...centres.map(({ x }) => x)),
    z: pick(...centres.map(({ z }) => z)),
  });
  const middle = between(corner(Math.min), corner(Math.max), 0.5);
  const spread = Math.max(...centres.map((centre) => distance(middle, centre)));
  return { ...middle, radius: spread + BLOCK_RADIUS };
}

/** Between turns: from low down and far off, so that the tower stands against the sky. */
export function restingShot(form: BlockForm, tower: readonly Pose[]): Shot {
  const span = Math.max(1.85, highestPoint(form, tower) * 1.02);
  return { ...around(tower), span, leeway: 0, pitch: 14, lens: 20 };
}

/** Close, and from above the top face, with the foot of the tower still in view to show its lean. */
export function stackingShot(form: BlockForm, tower: readonly Pose[]): Shot {
  const top = highestPoint(form, tower);
  const span = Math.max(3, top + HAND_ROOM + top * 0.04);
  const pitch = top === 0 ? 28 : Math.min(28, 19 + top);
  return { ...around(tower), span, leeway: HAND_LEEWAY, pitch, lens: 32 };
}

/** Blocks land as far away as what fell was long, and scatter on by this share of their drop. */
const SCATTER = 0.4;
/** Round a wreck, for the camera trails behind a block that flies. */
const WRECK_ROOM = 1.3;
/** What is nearer the camera needs more of the frame's width: this much for each width nearer. */
const PERSPECTIVE = 0.4;

/** Some blocks, and the table as far as `reach` in the direction of a fall, seen from its side. */
function across({ foot, bearing }: Fall, poses: readonly Pose[], reach: number) {
  const seen = poses.map((pose) => offsetSeenFrom(bearing, foot, centreOf(pose)));
  const [along, deep] = [[0, reach, ...seen.map(({ x }) => x)], seen.map(({ z }) => z)];
  const middle = (values: number[]) => (Math.max(...values) + Math.min(...values)) / 2;
  const half = (values: number[]) => Math.max(...values) - middle(values) + WRECK_ROOM;
  return {
    ...stepSeenFrom(bearing, foot, { x: middle(along), z: middle(deep) }),
    radius: half(deep),
    leeway: half(along) + PERSPECTIVE * half(deep),
  };
}

/** From low down: the whole tower, and the table on which it is about to land. */
export function fallShot(form: BlockForm, fall: Fall, poses: readonly Pose[]): Shot {
  const top = highestPoint(form, fall.tipping);
  const reach = top - fall.tipping[fall.why.joint]![1] + SCATTER * top;
  const span = Math.max(top, highestPoint(form, poses)) * 1.08 + 0.5;
  return { ...across(fall, poses, reach), span, pitch: 17, lens: 24 };
}

/** Closer and from higher up, on what is left. */
export function wreckShot(form: BlockForm, fall: Fall, poses: readonly Pose[]): Shot {
  const spread = across(fall, poses, 0);
  const span = Math.max(highestPoint(form, poses) + 1, spread.leeway * 0.5);
  return { ...spread, span, pitch: 27, lens: 24 };
}
