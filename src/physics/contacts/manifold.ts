import { Vec3 } from 'cannon-es';
import type { BlockBody } from './block-body';

/** Two hexagons overlap in at most 12 corners, and a hexagonal prism has 12. */
export const MOST_POINTS = 12;

/** An impulse below this is the solver's rounding, not a touch. A block's weight gives 1.7 a tick. */
export const TOUCH = 0.01;

/**
 * Two blocks keep their manifold until one has shifted this far on the other, in widths or radians.
 * It is a five-hundredth of the least margin on which a verdict is checked.
 */
const KEPT_WITHIN = 1e-5;

const fromArm = new Vec3();
const fromTangent = new Vec3();
const slip = new Vec3();

/** A manifold's plane in one block's own frame, where it stays put however the block moves. */
export class Anchor {
  /** From the block's centre to the plane's origin. */
  readonly arm = new Vec3();
  readonly normal = new Vec3();
  readonly tangent = new Vec3();
  readonly bitangent = new Vec3();

  fix(block: BlockBody, { origin, normal, tangent, bitangent }: Manifold): void {
    origin.vsub(block.position, this.arm);
    block.turnBack(this.arm, this.arm);
    block.turnBack(normal, this.normal);
    block.turnBack(tangent, this.tangent);
    block.turnBack(bitangent, this.bitangent);
  }
}

class ContactPoint {
  /** Its place along the manifold's tangent and bitangent. */
  x = 0;
  y = 0;
  /** The air there. Negative where the bodies overlap. */
  gap = 0;

  set(x: number, y: number, gap: number): void {
    this.x = x;
    this.y = y;
    this.gap = gap;
  }
}

/**
 * Where two bodies touch or soon may: points in one plane that share its normal.
 * The plane's frame is right-handed: `tangent` x `bitangent` = `normal`.
 */
export class Manifold {
  /** The body that the normal points away from, or `null` for the table. */
  from: BlockBody | null = null;
  to!: BlockBody;
  readonly origin = new Vec3();
  readonly normal = new Vec3();
  readonly tangent = new Vec3();
  readonly bitangent = new Vec3();

  /** The first `count` are in use. */
  readonly points = Array.from({ length: MOST_POINTS }, () => new ContactPoint());
  count = 0;

  /** The plane as each body saw it when the points were found. */
  readonly onFrom = new Anchor();
  readonly onTo = new Anchor();
  /** Whether the points are those of an earlier step. */
  kept = false;
  /** What a point's gap has grown by since it was found: `opened + tiltX * x + tiltY * y`. */
  opened = 0;
  tiltX = 0;
  tiltY = 0;

  /** The whole push along the normal in the last step. The solver fills it in. */
  impulse = 0;
  /** How fast the bodies were meeting, where that push was centred, before it acted. */
  closingSpeed = 0;

  begin(from: BlockBody | null, to: BlockBody): void {
    this.from = from;
    this.to = to;
    this.count = 0;
    this.impulse = 0;
  }

  add(x: number, y: number, gap: number): void {
    if (this.count < MOST_POINTS) this.points[this.count++]!.set(x, y, gap);
  }

  /** Ties the plane to the bodies, once its points are found. */
  anchor(): void {
    if (this.from) this.onFrom.fix(this.from, this);
    this.onTo.fix(this.to, this);
    this.kept = false;
    this.opened = this.tiltX = this.tiltY = 0;
  }

  /** Carries the manifold along with its two blocks, and says whether it still fits them. */
  follow(): boolean {
    const { from, to, onFrom, onTo, normal, tangent, bitangent } = this;
    if (!from || this.count === 0) return false;
    from.position.vadd(from.turn(onFrom.arm, fromArm), this.origin);
    to.position.vadd(to.turn(onTo.arm, slip), slip);
    slip.vsub(this.origin, slip);
    from.turn(onFrom.normal, normal);
    this.opened = slip.dot(normal);
    const tiltX = (this.tiltX = to.turn(onTo.tangent, tangent).dot(normal));
    const tiltY = (this.tiltY = to.turn(onTo.bitangent, bitangent).dot(normal));
    const twist = from.turn(onFrom.tangent, fromTangent).dot(bitangent);
    const shift = slip.lengthSquared() + tiltX * tiltX + tiltY * tiltY + twist * twist;
    return (this.kept = shift < KEPT_WITHIN * KEPT_WITHIN);
  }
}
