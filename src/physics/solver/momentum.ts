import { Vec3 } from 'cannon-es';
import type { BlockBody } from '../contacts/block-body';
import { Vec6 } from './six';
import { SkylineRow } from './skyline';

const linear = new Vec3();
const angular = new Vec3();

/**
 * One block's side of the equations: its mass matrix `M`, and its free momentum `M v*`. Both are in
 * the block's own frame, where `M` is diagonal and never changes.
 */
export class Momentum {
  readonly block: BlockBody;
  readonly row = new SkylineRow();
  /** Three linear velocities, then three angular ones. */
  readonly velocity = new Vec6();
  private readonly free = new Vec6();

  constructor(block: BlockBody) {
    this.block = block;
  }

  begin(dt: number): void {
    const { block } = this;
    const { velocity, angularVelocity, inertia } = block;
    block.turnBack(velocity, linear);
    block.turnBack(angularVelocity, angular);
    const v = this.velocity;
    v.set(linear.x, linear.y, linear.z, angular.x, angular.y, angular.z);
    block.turnBack(block.force, linear);
    block.turnBack(block.torque, angular);
    this.free.set(
      v.a + linear.x * dt,
      v.b + linear.y * dt,
      v.c + linear.z * dt,
      v.d * inertia.x + angular.x * dt,
      v.e * inertia.y + angular.y * dt,
      v.f * inertia.z + angular.z * dt,
    );
  }

  /** Starts the block's row of the matrix afresh, with `M`. */
  assembleMass(): void {
    const { inertia } = this.block;
    const { diagonal } = this.row;
    this.row.clear();
    diagonal.a.a = diagonal.b.b = diagonal.c.c = 1;
    diagonal.d.d = inertia.x;
    diagonal.e.e = inertia.y;
    diagonal.f.f = inertia.z;
  }

  /** Starts its right-hand side afresh, with `M v*`. */
  assembleMomentum(): void {
    this.row.vector.copy(this.free);
  }

  /** Hands the velocities to the block. The forces are in them now, and must not act again. */
  finish(): void {
    const { block, velocity: v } = this;
    block.turn(linear.set(v.a, v.b, v.c), block.velocity);
    block.turn(angular.set(v.d, v.e, v.f), block.angularVelocity);
    block.force.setZero();
    block.torque.setZero();
  }
}
