import {
  OUTLINES,
  prismLength,
  standingHeight,
  toWorld,
  type BlockForm,
  type Face,
  type Pose,
  type Vector,
} from '../physics/block';
import { distance, type Point } from '../physics/plane';

/** How a level block stands. Its top and bottom faces are alike, and symmetric about its centre. */
export interface Stance {
  readonly face: Face;
  readonly height: number;
  /** From the centre, in order round the face. */
  readonly corners: readonly Point[];
  /**
   * Three pairs of opposite edges, of which a rectangle repeats one. Each is the x and z of the unit
   * vector across the pair, and half the distance between.
   */
  readonly edges: Float64Array;
}

/** A direction of the block's own frame, in the world. */
function turned([, , , x, y, z, w]: Pose, direction: Vector): Vector {
  return toWorld([0, 0, 0, x, y, z, w], direction);
}

export function faceOf(pose: Pose): Face {
  return Math.abs(turned(pose, [0, 1, 0])[1]) > Math.SQRT1_2 ? 'flat' : 'upright';
}

/** A side is as long as the prism, and as wide as an edge of its outline. */
function sideCorners(form: BlockForm, pose: Pose): Point[] {
  const [x, , z] = turned(pose, [0, 1, 0]);
  const [first, second] = OUTLINES[form.shape].map(([x, z]) => ({ x, z }));
  const [long, wide] = [prismLength(form), distance(first!, second!)];
  return OUTLINES.cube.map(([along, across]) => ({
    x: along * long * x - across * wide * z,
    z: along * long * z + across * wide * x,
  }));
}

function endCorners({ shape }: BlockForm, pose: Pose): Point[] {
  const [along, across] = [turned(pose, [1, 0, 0]), turned(pose, [0, 0, 1])];
  return OUTLINES[shape].map(([x, z]) => ({
    x: x * along[0] + z * across[0],
    z: x * along[2] + z * across[2],
  }));
}

export function stanceOf(form: BlockForm, pose: Pose): Stance {
  const face = faceOf(pose);
  const corners = (face === 'flat' ? endCorners : sideCorners)(form, pose);
  const edges = new Float64Array(9);
  for (let pair = 0; pair < 3; pair++) {
    const [from, to] = [corners[pair]!, corners[pair + 1]!];
    const length = distance(from, to);
    const x = (to.z - from.z) / length;
    const z = (from.x - to.x) / length;
    edges.set([x, z, Math.abs(x * from.x + z * from.z)], 3 * pair);
  }
  return { face, height: standingHeight(form, face), corners, edges };
}

/** How far inside a face a point is, given from the face's centre. Negative outside. */
export function depthIn({ edges }: Stance, x: number, z: number): number {
  const first = edges[2]! - Math.abs(edges[0]! * x + edges[1]! * z);
  const second = edges[5]! - Math.abs(edges[3]! * x + edges[4]! * z);
  const third = edges[8]! - Math.abs(edges[6]! * x + edges[7]! * z);
  return Math.min(first, second, third);
}
