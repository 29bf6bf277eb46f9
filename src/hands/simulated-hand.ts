// A simulated hand has what a player has: the picture, the breathing ring and the controls. It
// looks, moves over the spot that it judges best, waits for the calm, lowers and lets go. Its errors
// are all in what it sees and when it acts; what comes of them is up to the physics.

import type { Controls, HeldBlock } from '../physics/motion';
import { between } from '../physics/plane';
import type { HandLevel, SimulatedHand } from './hand';
import { AIMING_TICKS, drawErrors, planTiming } from './plan';
import { skillOf, type Skill } from './skill';

/** Where the hand is told to put its block, and how. What is left out is up to its habit. */
export type Orders = Partial<Omit<Controls, 'grip'>>;

function makePlan(held: HeldBlock, skill: Skill, seed: number, orders: Orders) {
  const errors = drawErrors(seed);
  const spot = orders.aim ?? between(held.home, held.balance, skill.balancing);
  const to = { x: spot.x + errors.aimX * skill.aimError, z: spot.z + errors.aimZ * skill.aimError };
  return { from: held.controls.aim, to, ...planTiming(skill, errors, held) };
}

/** A hand for one block. The same skill and seed make the same errors. */
export function simulatedHand(
  level: HandLevel | Skill,
  seed: number,
  orders: Orders = {},
): SimulatedHand {
  let plan: ReturnType<typeof makePlan> | undefined;
  let tick = 0;
  let letGo = false;

  return ({ held }): Controls => {
    if (!held) throw new Error('There is no block in the hand.');
    plan ??= makePlan(held, skillOf(level), seed, orders);
    tick++;
    const moved = Math.max(0, Math.min(1, (tick - plan.moveAt) / AIMING_TICKS));
    const eased = moved * moved * (3 - 2 * moved);
    const lowering = tick > plan.lowerAt;
    // A release that came too early to count is followed by lowering the rest of the way.
    if (letGo) plan = { ...plan, releaseAt: tick + held.ticksToTouch };
    letGo = tick > plan.releaseAt && held.controls.grip === 'lower';
    const { yaw, face } = moved > 0 ? { ...held.controls, ...orders } : held.controls;
    return {
      aim: between(plan.from, plan.to, eased),
      yaw,
      face,
      grip: letGo ? 'release' : lowering ? 'lower' : 'hover',
    };
  };
}
