import { highestPoint, type BlockForm, type Pose } from '../physics/block';
import { REACH } from '../physics/hand';
import { between, distance, ORIGIN } from '../physics/plane';
import { centreOf } from '../physics/statics';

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
export const HAND_LEEWAY = 1.6;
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

/** Well back from the scattered blocks, with open sky over them for the explanation. */
export function wreckShot(form: BlockForm, wreck: readonly Pose[], tower: readonly Pose[]): Shot {
  const stood = highestPoint(form, tower);
  const { x, z, radius } = around(wreck);
  const span = Math.max(highestPoint(form, wreck) * 1.55 + 0.8, stood + 2.5, radius * 1.3);
  return { x, z, radius: Math.max(radius, stood * 0.3), span, leeway: 0, pitch: 22, lens: 28 };
}
