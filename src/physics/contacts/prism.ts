import { ConvexPolyhedron, Vec3 } from 'cannon-es';
import { faceCorners, localCorners, OUTLINES, prismLength, type BlockForm } from '../block';

/** A flat face with its own right-handed frame: `tangent` x `bitangent` = `normal`. */
export interface PrismFace {
  readonly normal: Vec3;
  readonly tangent: Vec3;
  readonly bitangent: Vec3;
  /** From the block's centre to the face. */
  readonly offset: number;
  readonly corners: readonly Vec3[];
  /** The face is where `x * side.x + y * side.y <= side.limit` for every side, in its frame. */
  readonly sides: readonly { readonly x: number; readonly y: number; readonly limit: number }[];
}

/** A block's geometry in its own frame, shared by all the blocks of a tower. */
export interface Prism {
  readonly shape: ConvexPolyhedron;
  readonly faces: readonly PrismFace[];
  /** One of each pair of opposite faces. */
  readonly axes: readonly PrismFace[];
  /**
   * Half of one edge in each direction. The block is every sum of these with weights from -1 to 1,
   * so it reaches `sum |spoke . n|` along any unit vector `n`.
   */
  readonly spokes: readonly Vec3[];
  /** Of the least ball that holds the block, and of the greatest that it holds. */
  readonly radius: number;
  readonly innerRadius: number;
  /** The principal moments for a mass of 1. cannon-es would take them from the bounding box. */
  readonly inertia: Vec3;
}

function faceThrough(corners: readonly Vec3[]): PrismFace {
  const centre = corners.reduce((sum, corner) => sum.vadd(corner)).scale(1 / corners.length);
  const normal = centre.unit();
  const tangent = corners[1]!.vsub(corners[0]!).unit();
  const bitangent = normal.cross(tangent);
  const sides = corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length]!;
    const outward = to.vsub(from).cross(normal).unit();
    return { x: outward.dot(tangent), y: outward.dot(bitangent), limit: outward.dot(from) };
  });
  return { normal, tangent, bitangent, offset: centre.length(), corners, sides };
}

function makePrism(form: BlockForm): Prism {
  const length = prismLength(form);
  const vertices = localCorners(form).map((corner) => new Vec3(...corner));
  const loops = faceCorners(form.shape);
  const faces = loops.map((loop) => faceThrough(loop.map((corner) => vertices[corner]!)));
  const directions = OUTLINES[form.shape].length / 2;
  const axial = form.shape === 'hex' ? 5 / 36 : 1 / 6;
  const transverse = axial / 2 + (length * length) / 12;
  const shape = new ConvexPolyhedron({ vertices, faces: loops });
  return {
    shape,
    faces,
    axes: [faces[0]!, ...faces.slice(2, 2 + directions)],
    spokes: [
      new Vec3(0, length / 2, 0),
      ...vertices.slice(0, directions).map((from, i) => vertices[i + 1]!.vsub(from).scale(0.5)),
    ],
    radius: shape.boundingSphereRadius,
    innerRadius: Math.min(...faces.map(({ offset }) => offset)),
    inertia: new Vec3(transverse, axial, transverse),
  };
}

let latest: (BlockForm & { readonly prism: Prism }) | undefined;

/** Every placement has a world of its own, nearly always with the same blocks as the last. */
export function prismOf({ shape, thickness }: BlockForm): Prism {
  if (latest?.shape !== shape || latest.thickness !== thickness) {
    latest = { shape, thickness, prism: makePrism({ shape, thickness }) };
  }
  return latest.prism;
}
