import { Vec3 } from 'cannon-es';
import type { BlockBody } from './block-body';

/** Two hexagons overlap in at most 12 corners, and a hexagonal prism has 12. */
export const MOST_POINTS = 12;

/** An impulse below this is the solver's rounding, not a touch. A block's weight gives 1.7 a tick. */
export const TOUCH = 0.01;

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

  count = 0;
  /** Each point's place along the tangent and the bitangent. */
  readonly x = new Float64Array(MOST_POINTS);
  readonly y = new Float64Array(MOST_POINTS);
  /** The air at each point. Negative where the bodies overlap. */
  readonly gap = new Float64Array(MOST_POINTS);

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
    if (this.count === MOST_POINTS) return;
    this.x[this.count] = x;
    this.y[this.count] = y;
    this.gap[this.count] = gap;
    this.count++;
  }
}
