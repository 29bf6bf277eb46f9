import type { Pose } from '../../physics/block';
import type { TowerMotion } from '../../physics/motion';
import { ticksIn } from '../../physics/units';

type Still = Pick<TowerMotion, 'poses' | 'impacts' | 'tableShift' | 'verdict'>;

/** How much is kept from before a collapse's verdict, which comes once the fall is under way. */
const LEAD_TICKS = ticksIn(1.25);
/** A rerun is slow until this long after the verdict, and what is left to roll does so at life speed. */
const SLOW_TICKS = ticksIn(0.9);
const SLOW_MOTION = 0.3;
const LAST_STILL_TICKS = ticksIn(0.5);

/** The last moments of a motion, tick by tick, in case they turn out to be a collapse. */
export class Footage {
  readonly #motion: TowerMotion;
  readonly #stills: Still[] = [];
  #fallenTicks = 0;

  constructor(motion: TowerMotion) {
    this.#motion = motion;
    this.record();
  }

  /** Ticks since the verdict of a collapse, that one included. */
  get fallenTicks(): number {
    return this.#fallenTicks;
  }

  /** To be called after each tick. */
  record(): void {
    const { poses, impacts, tableShift, verdict } = this.#motion;
    this.#stills.push({ poses, impacts, tableShift, verdict });
    if (verdict?.outcome === 'collapsed') this.#fallenTicks++;
    else if (this.#stills.length > LEAD_TICKS) this.#stills.shift();
  }

  rerun(): Rerun {
    const verdictAt = this.#stills.length - this.#fallenTicks;
    return new Rerun(this.#motion.tower, [...this.#stills], verdictAt + SLOW_TICKS);
  }
}

/** A collapse over again. It simulates nothing, and so shows exactly what happened. */
export class Rerun implements TowerMotion {
  readonly tower: readonly Pose[];
  readonly held = null;
  readonly quiet = false;
  readonly #stills: readonly Still[];
  readonly #slowUntil: number;
  #tick = 0;

  constructor(tower: readonly Pose[], stills: readonly Still[], slowUntil: number) {
    this.tower = tower;
    this.#stills = stills;
    this.#slowUntil = slowUntil;
  }

  /** The share of life speed at which to show it now. */
  get speed(): number {
    return this.#tick < Math.min(this.#slowUntil, this.#stills.length) ? SLOW_MOTION : 1;
  }

  get phase(): TowerMotion['phase'] {
    if (this.#tick >= this.#stills.length + LAST_STILL_TICKS) return 'over';
    return this.verdict ? 'falling' : 'settling';
  }

  get poses(): Still['poses'] {
    return this.#still.poses;
  }

  get impacts(): Still['impacts'] {
    return this.#stills[this.#tick]?.impacts ?? [];
  }

  get tableShift(): Still['tableShift'] {
    return this.#still.tableShift;
  }

  get verdict(): Still['verdict'] {
    return this.#still.verdict;
  }

  step(): void {
    this.#tick++;
  }

  get #still(): Still {
    return this.#stills[this.#tick] ?? this.#stills.at(-1)!;
  }
}
