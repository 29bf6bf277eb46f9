import type { Pose } from '../../physics/block';
import type { TowerMotion } from '../../physics/motion';
import { ticksIn } from '../../physics/units';
import { fallOf, type Fall } from '../../scene/fall';

type Snapshot = Pick<TowerMotion, 'poses' | 'impacts' | 'tableShift' | 'verdict'>;

/** How much is kept from before a collapse's verdict, which comes once the fall is under way. */
const LEAD_TICKS = ticksIn(1.25);
/** A rerun is slow until this long after the verdict, and what is left to roll does so at life speed. */
const SLOW_TICKS = ticksIn(0.9);
const SLOW_MOTION = 0.3;
/** Live, a fall all but stops at its verdict, while the camera goes round, and then gathers speed. */
const LIVE = { slowest: 0.16, heldTicks: ticksIn(0.12), slowTicks: ticksIn(1) };
/** The joint is marked for this long after the verdict. By then its blocks have parted. */
const MARKED_TICKS = ticksIn(0.35);
const FREEZE_TICKS = ticksIn(0.5);

/** The last moments of a motion, tick by tick, in case they turn out to be a collapse. */
export class FallRecorder {
  readonly #motion: TowerMotion;
  readonly #snapshots: Snapshot[] = [];
  #fallenTicks = 0;
  #fall: Fall | null = null;

  constructor(motion: TowerMotion) {
    this.#motion = motion;
    this.record();
  }

  /** Ticks since the verdict of a collapse, that one included. */
  get fallenTicks(): number {
    return this.#fallenTicks;
  }

  get fall(): Fall | null {
    return this.#fall;
  }

  /** The share of life speed at which to show the motion now. */
  get speed(): number {
    if (!this.#fall) return 1;
    const { slowest, heldTicks, slowTicks } = LIVE;
    const gathered = Math.max(0, (this.#fallenTicks - heldTicks) / (slowTicks - heldTicks));
    return Math.min(1, slowest + (1 - slowest) * gathered);
  }

  get marksJoint(): boolean {
    return this.#fall !== null && this.#fallenTicks < MARKED_TICKS;
  }

  /** To be called after each tick. */
  record(): void {
    const { poses, impacts, tableShift, verdict } = this.#motion;
    this.#snapshots.push({ poses, impacts, tableShift, verdict });
    if (verdict?.outcome === 'collapsed') {
      this.#fall ??= fallOf(verdict.why, poses, this.#motion.tower);
      this.#fallenTicks++;
    } else if (this.#snapshots.length > LEAD_TICKS) {
      this.#snapshots.shift();
    }
  }

  rerun(): Rerun {
    const verdictAt = this.#snapshots.length - this.#fallenTicks;
    return new Rerun(this.#motion.tower, [...this.#snapshots], verdictAt);
  }
}

/** A collapse over again. It simulates nothing, and so shows exactly what happened. */
export class Rerun implements TowerMotion {
  readonly tower: readonly Pose[];
  readonly held = null;
  readonly quiet = false;
  readonly poses!: Snapshot['poses'];
  readonly impacts!: Snapshot['impacts'];
  readonly tableShift!: Snapshot['tableShift'];
  readonly verdict!: Snapshot['verdict'];
  readonly #snapshots: readonly Snapshot[];
  readonly #verdictAt: number;
  #tick = 0;

  constructor(tower: readonly Pose[], snapshots: readonly Snapshot[], verdictAt: number) {
    this.tower = tower;
    this.#snapshots = snapshots;
    this.#verdictAt = verdictAt;
    Object.assign(this, snapshots[0]);
  }

  /** The share of life speed at which to show it now. */
  get speed(): number {
    return this.#tick < Math.min(this.#verdictAt + SLOW_TICKS, this.#snapshots.length)
      ? SLOW_MOTION
      : 1;
  }

  get marksJoint(): boolean {
    return this.#tick < this.#verdictAt + MARKED_TICKS;
  }

  get phase(): TowerMotion['phase'] {
    if (this.#tick >= this.#snapshots.length + FREEZE_TICKS) return 'over';
    return this.verdict ? 'falling' : 'settling';
  }

  step(): void {
    // After the last snapshot, the picture stands still in silence.
    Object.assign(this, this.#snapshots[++this.#tick] ?? { impacts: [] });
  }
}
