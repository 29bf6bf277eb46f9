import { Quaternion, Vec3, type Body } from 'cannon-es';
import { GRAVITY } from './units';

/** The hand can lift a block and press about as hard again. It can never force one through. */
const STRONGEST_FORCE = 2 * GRAVITY;
/** The same force at the block's edge. */
const STRONGEST_TORQUE = STRONGEST_FORCE / 2;

// The hand asks for a speed in proportion to its error, and pushes in proportion to the speed that
// is missing. With these two rates, a second each, that is a critically damped spring.
const CLOSING_RATE = 10;
const RESPONSE_RATE = 40;

/** In widths, and in radians, a second. */
const FASTEST_MOVE = 6;
const FASTEST_TURN = 10;

/** Where the hand wants the block. */
export interface GripTarget {
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly rotation: Quaternion;
}

const push = new Vec3();
const error = new Quaternion();

function cap(vector: Vec3, limit: number): Vec3 {
  const length = vector.length();
  return length > limit ? vector.scale(limit / length, vector) : vector;
}

/** Adds the hand's bounded force and torque to a block, for one step. */
export function pullTowards(block: Body, target: GripTarget): void {
  target.position.vsub(block.position, push);
  cap(push.scale(CLOSING_RATE, push), FASTEST_MOVE).vadd(target.velocity, push);
  push.vsub(block.velocity, push);
  push.scale(RESPONSE_RATE, push).y += GRAVITY;
  block.force.vadd(cap(push, STRONGEST_FORCE), block.force);

  target.rotation.mult(block.quaternion.conjugate(error), error);
  // Twice the quaternion's vector part is the turn that is left, taken the short way round.
  push.set(error.x, error.y, error.z).scale((error.w < 0 ? -2 : 2) * CLOSING_RATE, push);
  cap(push, FASTEST_TURN).vsub(block.angularVelocity, push);
  push.scale(RESPONSE_RATE * Math.min(block.inertia.x, block.inertia.y), push);
  block.applyTorque(cap(push, STRONGEST_TORQUE));
}
