import type { Pose } from '../../physics/block';
import type { TowerMotion } from '../../physics/motion';
import { TickClock } from './tick-clock';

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
