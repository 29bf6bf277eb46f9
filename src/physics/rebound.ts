// The solver's blows are dead: bodies that meet stay together. A rebound adds a share e of all that
// a blow did to a group of touching blocks, its friction included:
//
//     v = dead + e (dead - before)
//
// For one contact that is Newton's restitution. Whole groups bounce, because bouncing each contact
// by itself would give the block under a heavy column more energy than the column had.

import { Vec3 } from 'cannon-es';
import type { BlockBody } from './contacts/block-body';
import { TOUCH, type Manifold } from './contacts/manifold';
import { findIslands } from './solver/islands';

/** `e`, lively, like dice on a bare table. */
const RESTITUTION = 0.7;
/** A slower blow, in widths a second, stays dead, so that a wreck comes to rest. */
const LEAST_BOUNCING_SPEED = 4;

interface Velocities {
  readonly linear: Vec3;
  readonly angular: Vec3;
}

const change = new Vec3();

function bounce(velocity: Vec3, before: Vec3): void {
  velocity.vsub(before, change);
  velocity.addScaledVector(RESTITUTION, change, velocity);
}

/** Makes blocks bounce. The solver closes a gap in one step and stops in the next, so a blow is two. */
export class Rebound {
  /** The blocks whose blow began in the last step, and how they moved before it. */
  private struck = new Map<BlockBody, Velocities>();

  /** `step` advances the blocks, and leaves its contacts in `manifolds`. */
  around(step: () => void, blocks: readonly BlockBody[], manifolds: readonly Manifold[]): void {
    const before = new Map<BlockBody, Velocities>();
    for (const block of blocks) {
      const now = { linear: block.velocity.clone(), angular: block.angularVelocity.clone() };
      before.set(block, this.struck.get(block) ?? now);
    }
    step();

    const bouncing = new Set(this.struck.keys());
    const struck = new Map<BlockBody, Velocities>();
    const pressing = manifolds.filter(({ impulse }) => impulse > TOUCH);
    for (const island of findIslands(blocks, pressing)) {
      if (island.bodies.some((block) => this.struck.has(block))) {
        for (const block of island.bodies) bouncing.add(block);
      } else if (island.manifolds.some((one) => one.closingSpeed > LEAST_BOUNCING_SPEED)) {
        for (const block of island.bodies) struck.set(block, before.get(block)!);
      }
    }
    for (const block of bouncing) {
      const { linear, angular } = before.get(block)!;
      bounce(block.velocity, linear);
      bounce(block.angularVelocity, angular);
    }
    this.struck = struck;
  }
}
