// When a simulated hand does each thing with one block, and how far off it is.

import type { HeldBlock } from '../physics/motion';
import { BREATH_TICKS } from '../physics/sway';
import { ticksIn } from '../physics/units';
import { createRandom, nextFraction, type Random } from '../rules/core/random';
import type { Skill } from './skill';

export const AIMING_TICKS = ticksIn(0.4);

/** A hand's errors with one block, each in standard deviations of its `Skill`. */
export interface Errors {
  readonly aimX: number;
  readonly aimZ: number;
  readonly timing: number;
  readonly release: number;
}

/** The ticks, from the block's arrival, at which the hand does each thing. */
interface Timing {
  readonly moveAt: number;
  readonly lowerAt: number;
  readonly releaseAt: number;
}

/** Twelve uniform numbers sum to a bell of variance 1, with no `Math.log` to differ by engine. */
const TERMS = 12;

/** An error with a mean of 0 and a standard deviation of 1. Advances the generator. */
export function nextError(random: Random): number {
  let sum = -TERMS / 2;
  for (let term = 0; term < TERMS; term++) sum += nextFraction(random);
  return sum;
}

export function drawErrors(seed: number): Errors {
  const random = createRandom(seed);
  return {
    aimX: nextError(random),
    aimZ: nextError(random),
    timing: nextError(random),
    release: nextError(random),
  };
}

/** `arrival` is the block as it first appears. */
export function planTiming(
  skill: Skill,
  errors: Errors,
  arrival: Pick<HeldBlock, 'ticksToCalm' | 'ticksToTouch' | 'ticksLeft'>,
): Timing {
  const { ticksToCalm, ticksToTouch, ticksLeft } = arrival;
  const moveAt = ticksIn(skill.reactionLag);
  const readyAt = moveAt + AIMING_TICKS;

  const wanted = ticksToCalm + ticksIn(errors.timing * skill.timingError) - ticksToTouch;
  const wait = (((wanted - readyAt) % BREATH_TICKS) + BREATH_TICKS) % BREATH_TICKS;
  // Under a time limit, a block put down in a full sway is better than one that is dropped.
  const inTime = wait + AIMING_TICKS + ticksToTouch <= (ticksLeft ?? Infinity);
  const lowerAt = readyAt + (inTime ? wait : 0);

  const late = skill.reactionLag * (1 - skill.anticipation) + errors.release * skill.releaseError;
  return { moveAt, lowerAt, releaseAt: lowerAt + ticksToTouch + ticksIn(late) };
}
