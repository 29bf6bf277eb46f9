import { sameControls } from '../physics/hand';
import type { HeldBlock, TowerMotion } from '../physics/motion';
import { between, type Point } from '../physics/plane';
import { BREATH_TICKS } from '../physics/sway';
import { TICK_SECONDS } from '../physics/units';
import { percentile } from './percentile';
import { SKILLS, type Skill } from './skill';

/** How one block was put down. */
export interface Release {
  /** From the spot that the regular hand would choose to the spot that was aimed at, in widths. */
  readonly offAim: Point;
  /** Seconds from the nearest calm to the landing. */
  readonly offCalm: number;
  /** Seconds from the landing to the release. Negative for a drop. */
  readonly late: number;
  /** Seconds from the first input to the release. */
  readonly hovered: number;
}

/** With fewer, the errors that `fitSkill` finds are mostly luck. */
export const FEWEST_RELEASES = 12;

/** Watches placements from the outside, as it would a person's. */
export class ReleaseRecorder {
  readonly releases: Release[] = [];
  private motion: TowerMotion | null = null;
  private last: HeldBlock | null = null;
  private touchTicks = 0;
  private hoverTicks = 0;

  /** Call before each step. */
  observe(motion: TowerMotion): void {
    if (motion !== this.motion) {
      this.motion = motion;
      this.last = null;
      this.touchTicks = this.hoverTicks = 0;
    }
    const { held } = motion;
    if (this.last && !held) this.releases.push(this.describe(this.last));
    if (held) this.touchTicks = held.touching ? this.touchTicks + 1 : 0;
    const moved = this.last && held && !sameControls(this.last.controls, held.controls);
    if (moved || this.hoverTicks > 0) this.hoverTicks++;
    this.last = held;
  }

  private describe({ controls, home, balance, ticksToCalm, ticksToTouch }: HeldBlock): Release {
    const spot = between(home, balance, SKILLS.regular.balancing);
    const lateTicks = this.touchTicks - ticksToTouch;
    const breaths = (-lateTicks - ticksToCalm) / BREATH_TICKS;
    return {
      offAim: { x: controls.aim.x - spot.x, z: controls.aim.z - spot.z },
      offCalm: (breaths - Math.round(breaths)) * BREATH_TICKS * TICK_SECONDS,
      late: lateTicks * TICK_SECONDS,
      hovered: this.hoverTicks * TICK_SECONDS,
    };
  }
}

/** Two thirds of a bell lie within one deviation. A percentile shrugs off a fumble or two. */
const ONE_DEVIATION_PERCENT = 68;

function deviation(errors: readonly number[]): number {
  return percentile(errors.map(Math.abs), ONE_DEVIATION_PERCENT);
}

/** The simulated hand that errs as these releases did. What they cannot show is the regular's. */
export function fitSkill(releases: readonly Release[]): Skill {
  const lateness = releases.map(({ late }) => late);
  const usuallyLate = percentile(lateness, 50);
  return {
    ...SKILLS.regular,
    aimError: deviation(releases.flatMap(({ offAim }) => [offAim.x, offAim.z])),
    timingError: deviation(releases.map(({ offCalm }) => offCalm)),
    anticipation: 1 - usuallyLate / SKILLS.regular.reactionLag,
    releaseError: deviation(lateness.map((late) => late - usuallyLate)),
  };
}
