import type { Pose } from '../../physics/block';
import type { TowerMotion } from '../../physics/motion';
import { TICKS_PER_SECOND } from '../../physics/units';

/** Time beyond this in one frame is dropped, so a slow device or a hidden tab slows the game. */
const LONGEST_FRAME_SECONDS = 1 / 8;
/** However fast the game is run, a frame ends after this many ticks, and the page stays alive. */
export const MOST_TICKS_A_FRAME = 40;

/** Turns frames of any length into whole ticks. */
export class TickClock {
  /** Real time that has not been spent yet, in ticks at life speed. */
  #owed = 0;
  #ticksThisFrame = 0;

  startFrame(seconds: number): void {
    const passed = Math.min(Math.max(seconds, 0), LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND;
    this.#owed = Math.min(this.#owed, 1) + passed;
    this.#ticksThisFrame = 0;
  }

  /** Whether another tick is due in this frame at this speed. If so, its time is spent. */
  takeTick(speed: number): boolean {
    if (this.#ticksThisFrame >= MOST_TICKS_A_FRAME || this.#owed < 1 / speed) return false;
    this.#owed -= 1 / speed;
    this.#ticksThisFrame++;
    return true;
  }

  /** How far the display is from the last tick to the next, from 0 to 1. */
  share(speed: number): number {
    return this.#owed < 1 / speed ? this.#owed * speed : 1;
  }
}

/** Settling that cannot be seen is hurried through. */
const QUIET_SPEED = 4;

function blend(from: Pose, to: Pose, share: number): Pose {
  const mix = (i: number, sign = 1) => sign * from[i]! * (1 - share) + to[i]! * share;
  // A quaternion and its negative are one rotation, so take whichever is nearer.
  const sign = from[3] * to[3] + from[4] * to[4] + from[5] * to[5] + from[6] * to[6] < 0 ? -1 : 1;
  const [x, y, z, w] = [mix(3, sign), mix(4, sign), mix(5, sign), mix(6, sign)];
  const length = Math.hypot(x, y, z, w);
  return [mix(0), mix(1), mix(2), x / length, y / length, z / length, w / length];
}

/** Plays one motion in real time, and never ticks past its end. */
export class Playback {
  readonly motion: TowerMotion;
  /** The tower as this motion found it. */
  readonly tower: readonly Pose[];
  /** What to draw: a blend of the last two ticks. */
  poses: readonly Pose[];
  readonly #clock = new TickClock();
  #previous: readonly Pose[];

  constructor(motion: TowerMotion) {
    this.motion = motion;
    this.tower = motion.tower;
    this.poses = this.#previous = motion.poses;
  }

  /** Calls `tick`, which must step the motion, as often as a frame of this length calls for. */
  advance(seconds: number, speed: number, tick: () => void): void {
    const { motion } = this;
    const pace = () => (motion.quiet ? speed * QUIET_SPEED : speed);
    this.#clock.startFrame(seconds);
    while (motion.phase !== 'over' && this.#clock.takeTick(pace())) {
      this.#previous = motion.poses;
      tick();
    }
    const share = this.#clock.share(pace());
    this.poses =
      motion.phase === 'over'
        ? motion.poses
        : motion.poses.map((pose, block) => blend(this.#previous[block] ?? pose, pose, share));
  }
}
