import type { BlockForm, Pose } from '../../physics/block';
import type { TowerMotion } from '../../physics/motion';
import { weakestJoint } from '../../physics/statics';
import { ticksIn } from '../../physics/units';
import { TIGHT } from '../../scene/joint-views';
import { CUES } from '../kit/sound/cues';
import type { Sound } from '../kit/sound/voice';
import { creak, knock } from '../kit/sound/wood';

/** More blows than this in one tick are heard as one anyway. */
const MOST_KNOCKS = 3;

/** The margin is looked at this often, and creaks each time that it has lost this many widths. */
const LOOK_TICKS = ticksIn(0.25);
const CREAK_STEP = 0.012;

/** So many falling blocks make a crash, as the first of them strikes the table this hard. */
const CRASH = { blocks: 3, impulse: 8 };

/** Listens to one motion, tick by tick. */
export class TowerNoise {
  readonly #form: BlockForm;
  readonly #motion: TowerMotion;
  /** The least margin so far that has been heard, or that there was nothing to hear in. */
  #margin: number;
  #looseTicks = 0;
  #crashed = false;

  constructor(form: BlockForm, motion: TowerMotion) {
    this.#form = form;
    this.#motion = motion;
    this.#margin = Math.min(TIGHT, this.#marginOf(motion.tower));
  }

  /** The sound of the tick that has just been taken. */
  listen(): Sound {
    const hardest = this.#motion.impacts.toSorted((a, b) => b.impulse - a.impulse);
    return [...hardest.slice(0, MOST_KNOCKS).flatMap(knock), ...this.#creak(), ...this.#crash()];
  }

  #marginOf(poses: readonly Pose[]): number {
    return weakestJoint(this.#form, poses)?.margin ?? Infinity;
  }

  #creak(): Sound {
    const { phase, poses } = this.#motion;
    if (phase !== 'settling' || this.#looseTicks++ % LOOK_TICKS !== 0) return [];
    const margin = Math.max(0, this.#marginOf(poses));
    if (margin > this.#margin - CREAK_STEP) return [];
    this.#margin = margin;
    return creak(1 - margin / TIGHT);
  }

  #crash(): Sound {
    const { verdict, impacts } = this.#motion;
    if (this.#crashed || verdict?.outcome !== 'collapsed') return [];
    this.#crashed =
      verdict.why.height - verdict.why.joint >= CRASH.blocks &&
      impacts.some(({ blocks, impulse }) => blocks.length === 1 && impulse > CRASH.impulse);
    return this.#crashed ? CUES.crash : [];
  }
}
