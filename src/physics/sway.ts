// The hand's sway is a slow wander whose size comes and goes like breathing. Nothing about it is
// hidden: it is smooth, it repeats, and whoever lands the block between two breaths beats it.

import type { Point } from './plane';
import type { Handicap, ShapeSettings } from './preset';
import { cosTurns, sinTurns } from './turns';
import { TICK_SECONDS, ticksIn } from './units';

export const BREATH_TICKS = ticksIn(2.2);

/** The share of the sway that is left between breaths. */
const CALM = 0.2;

/** The wander circles at this rate, and a second circle keeps it from retracing its path. */
const CIRCLES_A_SECOND = 0.68;
const COUNTER_CIRCLES_A_SECOND = -0.41;
const COUNTER_SHARE = 0.2;

/** The hand stays over the tower however tall it is and however long it has hovered. */
const WIDEST = 0.9;

/** Irrational steps, which spread any run of seeds evenly over the phases. */
const PHASE_STEPS = [0.8191725133961645, 0.6710436067037893, 0.5497004779019703] as const;

/** What sets the sway's size. */
interface SwaySetup {
  readonly settings: ShapeSettings;
  readonly handicap: Handicap;
  readonly height: number;
}

/** The size at the top of a breath, after this long a hover. */
export function widestSway({ settings, handicap, height }: SwaySetup, hoverTicks: number): number {
  const size = (settings.sway + settings.swayPerBlock * height) * (1 - handicap.steadiness);
  return Math.min(WIDEST, size * (1 + settings.swayPerSecond * hoverTicks * TICK_SECONDS));
}

/** The path of one block's sway. `widest` is its size at the top of a breath. */
export class Sway {
  private readonly breathStart: number;
  private readonly phase: number;
  private readonly counterPhase: number;

  constructor(seed: number) {
    const phaseOf = (step: number) => (seed * step) % 1;
    this.breathStart = Math.floor(phaseOf(PHASE_STEPS[0]) * BREATH_TICKS);
    this.phase = phaseOf(PHASE_STEPS[1]);
    this.counterPhase = phaseOf(PHASE_STEPS[2]);
  }

  /** The size at this tick. */
  radius(tick: number, widest: number): number {
    const nearCalm = (1 + cosTurns((tick + this.breathStart) / BREATH_TICKS)) / 2;
    // Squaring makes the calm brief, and the breath broad.
    return widest * (1 - (1 - CALM) * nearCalm * nearCalm);
  }

  ticksToCalm(tick: number): number {
    return (BREATH_TICKS - ((tick + this.breathStart) % BREATH_TICKS)) % BREATH_TICKS;
  }

  offset(tick: number, widest: number): Point {
    const radius = this.radius(tick, widest);
    const turns = this.phase + CIRCLES_A_SECOND * tick * TICK_SECONDS;
    const counterTurns = this.counterPhase + COUNTER_CIRCLES_A_SECOND * tick * TICK_SECONDS;
    const wander = (lead: number) =>
      (1 - COUNTER_SHARE) * sinTurns(turns + lead) + COUNTER_SHARE * sinTurns(counterTurns + lead);
    return { x: radius * wander(0.25), z: radius * wander(0) };
  }
}
