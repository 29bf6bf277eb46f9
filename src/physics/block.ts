import { cosTurns, sinTurns } from './turns';

export const SHAPES = ['hex', 'cube'] as const;
export type Shape = (typeof SHAPES)[number];

/** A hexagonal block lies `flat` on a hexagon or stands `upright` on a side. */
export const FACES = ['flat', 'upright'] as const;
export type Face = (typeof FACES)[number];

/** What all the blocks of one tower look like. A cube's side is 1 whatever `thickness` says. */
export interface BlockForm {
  readonly shape: Shape;
  readonly thickness: number;
}

export type Vector = readonly [x: number, y: number, z: number];
export type Rotation = readonly [x: number, y: number, z: number, w: number];

/** A block's centre, then its rotation as a quaternion. */
export type Pose = readonly [...Vector, ...Rotation];

const HEX_RADIUS = 1 / Math.sqrt(3);

/**
 * Both shapes are prisms along their own y axis. This is the cross-section as `[x, z]` corners, in
 * order of rising angle from +x towards +z. The hexagon has a corner on +x.
 */
export const OUTLINES: Readonly<Record<Shape, readonly (readonly [x: number, z: number])[]>> = {
  hex: [
    [HEX_RADIUS, 0],
    [HEX_RADIUS / 2, 0.5],
    [-HEX_RADIUS / 2, 0.5],
    [-HEX_RADIUS, 0],
    [-HEX_RADIUS / 2, -0.5],
    [HEX_RADIUS / 2, -0.5],
  ],
  cube: [
    [0.5, -0.5],
    [0.5, 0.5],
    [-0.5, 0.5],
    [-0.5, -0.5],
  ],
};

/** The length of the prism along its own axis. */
export function prismLength(form: BlockForm): number {
  return form.shape === 'cube' ? 1 : form.thickness;
}

/** How much a block adds to the tower's height when it is put down on this face. */
export function standingHeight(form: BlockForm, face: Face): number {
  return face === 'upright' ? 1 : prismLength(form);
}

/** An upright block is a flat one turned a quarter about x; `yaw` is in degrees about +y. */
export function orientation(face: Face, yaw: number): Rotation {
  const sin = sinTurns(yaw / 720);
  const cos = cosTurns(yaw / 720);
  if (face === 'flat') return [0, sin, 0, cos];
  const half = Math.SQRT1_2;
  return [cos * half, sin * half, -sin * half, cos * half];
}

/** A point given in a block's own frame, in the world. */
export function toWorld(pose: Pose, [x, y, z]: Vector): Vector {
  const [px, py, pz, qx, qy, qz, qw] = pose;
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  return [
    px + x + qw * tx + qy * tz - qz * ty,
    py + y + qw * ty + qz * tx - qx * tz,
    pz + z + qw * tz + qx * ty - qy * tx,
  ];
}

/** A point of the world in a block's own frame. */
export function toLocal([px, py, pz, qx, qy, qz, qw]: Pose, [x, y, z]: Vector): Vector {
  return toWorld([0, 0, 0, -qx, -qy, -qz, qw], [x - px, y - py, z - pz]);
}

/** A block's corners in its own frame: the outline at the top, then at the bottom. */
export function localCorners(form: BlockForm): Vector[] {
  const half = prismLength(form) / 2;
  return [half, -half].flatMap((y) => OUTLINES[form.shape].map(([x, z]): Vector => [x, y, z]));
}

/**
 * Each face as indexes into `localCorners`, anticlockwise from outside: the top, the bottom, then
 * the sides in the outline's order.
 */
export function faceCorners(shape: Shape): number[][] {
  const ring = OUTLINES[shape].map((_, i) => i);
  const below = ring.length;
  const sides = ring.map((i) => {
    const next = (i + 1) % ring.length;
    return [i, next, next + below, i + below];
  });
  return [ring.toReversed(), ring.map((i) => i + below), ...sides];
}

export function corners(form: BlockForm, pose: Pose): Vector[] {
  return localCorners(form).map((corner) => toWorld(pose, corner));
}

export function lowestPoint(form: BlockForm, pose: Pose): number {
  const [, y, , qx, qy, qz, qw] = pose;
  // How far each of the block's own axes rises.
  const alongX = 2 * (qx * qy + qw * qz);
  const alongY = 1 - 2 * (qx * qx + qz * qz);
  const alongZ = 2 * (qy * qz - qw * qx);
  let outline = 0;
  for (const [x, z] of OUTLINES[form.shape]) outline = Math.max(outline, x * alongX + z * alongZ);
  return y - outline - (Math.abs(alongY) * prismLength(form)) / 2;
}

/** The highest point of any of these blocks, or the table's height if there are none. */
export function highestPoint(form: BlockForm, poses: readonly Pose[]): number {
  // A block is symmetric about its centre.
  return Math.max(0, ...poses.map((pose) => 2 * pose[1] - lowestPoint(form, pose)));
}
