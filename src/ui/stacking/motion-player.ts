import type { BlockForm } from '../../physics/block';
import type { TowerMotion } from '../../physics/motion';
import { ticksIn } from '../../physics/units';
import type { Fall } from '../../scene/fall';
import { slowed, type Sound } from '../kit/sound/voice';
import { FallRecorder, type Rerun } from './fall-recorder';
import { Playback } from './playback';
import { TowerNoise } from './tower-noise';

/** A block can roll on for many seconds, and nobody has to wait for it longer than this. */
const LONGEST_FALL_TICKS = ticksIn(2.5);

interface Track<Motion extends TowerMotion = TowerMotion> {
  readonly motion: Motion;
  readonly playback: Playback;
  readonly noise: TowerNoise;
}

function trackOf<Motion extends TowerMotion>(form: BlockForm, motion: Motion): Track<Motion> {
  return { motion, playback: new Playback(motion), noise: new TowerNoise(form, motion) };
}

/** What is on the stage: the live motion, or a rerun of the last collapse while that one waits. */
export class MotionPlayer {
  readonly #sound: (sound: Sound) => void;
  #live: (Track & { readonly form: BlockForm; readonly recorder: FallRecorder }) | null = null;
  #lastFall: { readonly form: BlockForm; readonly recorder: FallRecorder } | null = null;
  #rerun: Track<Rerun> | null = null;

  constructor(sound: (sound: Sound) => void) {
    this.#sound = sound;
  }

  get playback(): Playback | null {
    return (this.#rerun ?? this.#live)?.playback ?? null;
  }

  get rerun(): 'none' | 'offered' | 'running' {
    if (this.#rerun) return 'running';
    return this.#lastFall ? 'offered' : 'none';
  }

  /** The collapse on show. A rerun knows of it from its start. */
  get fall(): Fall | null {
    return (this.#rerun ? this.#lastFall : this.#live)?.recorder.fall ?? null;
  }

  get marksJoint(): boolean {
    return (this.#rerun?.motion ?? this.#live?.recorder)?.marksJoint ?? false;
  }

  /** The live motion is a collapse, and enough of it has been seen. */
  get fallSeen(): boolean {
    if (this.#rerun || !this.#live?.recorder.fallenTicks) return false;
    const { motion, recorder } = this.#live;
    return motion.phase === 'over' || recorder.fallenTicks >= LONGEST_FALL_TICKS;
  }

  setLive(form: BlockForm, motion: TowerMotion | null): void {
    this.#live = motion && { ...trackOf(form, motion), form, recorder: new FallRecorder(motion) };
  }

  startRerun(): void {
    if (this.#lastFall) this.#rerun = trackOf(this.#lastFall.form, this.#lastFall.recorder.rerun());
  }

  stopRerun(): void {
    this.#rerun = null;
  }

  forgetFall(): void {
    this.#lastFall = this.#rerun = null;
  }

  /** One frame. `tick` steps the live motion, and may well replace it. A `speed` of 0 holds it. */
  advance(seconds: number, speed: number, tick: () => void): void {
    if (this.#rerun) return this.#advanceRerun(this.#rerun, seconds);
    if (speed === 0) return;
    const live = this.#live;
    // A playback goes slower than life only if it is given less time.
    const given = seconds * Math.min(speed, 1);
    live?.playback.advance(given * live.recorder.speed, Math.max(speed, 1), () => {
      tick();
      live.recorder.record();
      if (live.recorder.fallenTicks > 0) this.#lastFall = live;
      this.#sound(live.noise.listen());
    });
  }

  #advanceRerun({ motion, playback, noise }: Track<Rerun>, seconds: number): void {
    playback.advance(seconds * motion.speed, 1, () => {
      motion.step();
      this.#sound(motion.speed < 1 ? slowed(noise.listen()) : noise.listen());
    });
    if (motion.phase === 'over') this.stopRerun();
  }
}
