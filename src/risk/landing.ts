// How a hand's errors bring a block down, worked out from its plan and the sway with no physics.

import { drawErrors, nextError, planTiming, type Errors } from '../hands/plan';
import type { HandProfile } from '../hands/profile';
import { HOVER_GAP, LONGEST_TOUCH_TICKS, loweringSpeed } from '../physics/hand';
import type { Point } from '../physics/plane';
import type { ShapeSettings } from '../physics/preset';
import { Sway } from '../physics/sway';
import { GRAVITY, TICK_SECONDS, ticksIn } from '../physics/units';
import { createRandom, shuffled } from '../rules/core/random';

export interface Landing {
  /** From the spot that was meant to the one that was aimed at, in widths. */
  readonly offAim: Point;
  /** From there to where the block touches, and its speed, if the widest sway were one width. */
  readonly offset: Point;
  readonly velocity: Point;
  readonly hoverTicks: number;
  /** How long the hand holds on after the touch, or how far the block drops before it. */
  readonly touchSeconds: number;
  readonly drop: number;
}

function landingWith(
  { timeLimit }: ShapeSettings,
  { skill, handicap, lingering = 0 }: HandProfile,
  errors: Errors,
  sway: Sway,
): Landing {
  const speed = loweringSpeed(handicap);
  const ticksToTouch = ticksIn(HOVER_GAP / speed);
  const ticksLeft = timeLimit === null ? null : ticksIn(timeLimit);
  const arrival = { ticksToCalm: sway.ticksToCalm(0), ticksToTouch, ticksLeft };
  const { moveAt, lowerAt, releaseAt } = planTiming(skill, errors, arrival);
  const touchAt = lowerAt + ticksToTouch;
  const letGoAt = Math.min(
    releaseAt,
    touchAt + LONGEST_TOUCH_TICKS,
    moveAt + (ticksLeft ?? Infinity) - 1,
  );

  const drop = Math.min(HOVER_GAP, Math.max(0, touchAt - letGoAt) * TICK_SECONDS * speed);
  const fallSeconds = (Math.sqrt(speed * speed + 2 * GRAVITY * drop) - speed) / GRAVITY;
  const freeAt = Math.min(touchAt, letGoAt);
  const [at, before, last] = [freeAt, freeAt - 1, letGoAt].map((tick) => sway.offset(tick, 1));
  const seconds = (letGoAt - freeAt + 1) * TICK_SECONDS;
  const velocity = { x: (last!.x - before!.x) / seconds, z: (last!.z - before!.z) / seconds };
  return {
    offAim: { x: errors.aimX * skill.aimError, z: errors.aimZ * skill.aimError },
    offset: { x: at!.x + velocity.x * fallSeconds, z: at!.z + velocity.z * fallSeconds },
    velocity,
    hoverTicks: freeAt - moveAt + ticksIn(lingering),
    touchSeconds: (letGoAt - freeAt) * TICK_SECONDS,
    drop,
  };
}

export interface LandingSeeds {
  readonly hand: number;
  readonly sway: number;
}

/** The landing of a simulated hand with these seeds. */
export function landingOf(
  settings: ShapeSettings,
  hand: HandProfile,
  seeds: LandingSeeds,
): Landing {
  return landingWith(settings, hand, drawErrors(seeds.hand), new Sway(seeds.sway));
}

/** So many landings stand for all that a hand may make. Each has its mirror image among them. */
export const TYPICAL_LANDINGS = 128;
export const ROUGH_LANDINGS = TYPICAL_LANDINGS / 4;
const PAIRS = TYPICAL_LANDINGS / 2;
const DRAWS_A_SLICE = 32;

/**
 * Each error has one value from each slice of its bell, so that a few are as good as many. The first
 * quarter of them cover each bell evenly too, for a rough answer.
 */
function typicalErrors(): Errors[] {
  const random = createRandom(0);
  const draws = Array.from({ length: (PAIRS * DRAWS_A_SLICE) / 2 }, () => nextError(random));
  const bell = draws.flatMap((error) => [error, -error]).sort((a, b) => a - b);
  const slices = bell.filter((_, rank) => rank % DRAWS_A_SLICE === DRAWS_A_SLICE / 2);
  const quarters = [1, 3, 0, 2].map((first) => slices.filter((_, slice) => slice % 4 === first));
  const [aimX, aimZ, timing, release] = quarters.map(() =>
    quarters.flatMap((quarter) => shuffled(random, quarter)),
  );
  return slices.map((_, index) => ({
    aimX: aimX![index]!,
    aimZ: aimZ![index]!,
    timing: timing![index]!,
    release: release![index]!,
  }));
}

const TYPICAL_ERRORS = /* @__PURE__ */ typicalErrors();

const opposite = ({ x, z }: Point): Point => ({ x: -x, z: -z });

export function typicalLandings(settings: ShapeSettings, hand: HandProfile): Landing[] {
  return TYPICAL_ERRORS.flatMap((errors, seed) => {
    const landing = landingWith(settings, hand, errors, new Sway(seed));
    const [offAim, offset, velocity] = [landing.offAim, landing.offset, landing.velocity].map(
      opposite,
    );
    return [landing, { ...landing, offAim: offAim!, offset: offset!, velocity: velocity! }];
  });
}
