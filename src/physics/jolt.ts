import type { Pose } from './block';
import { brokenJoint } from './explain-collapse';
import type { Impact, TowerMotion, Verdict } from './motion';
import type { Point } from './plane';
import { Settling } from './settling';
import { TowerWorld, type Materials } from './tower-world';
import { cosTurns, sinTurns } from './turns';
import { TICK_SECONDS, ticksIn } from './units';

/** The table goes out and comes back in this time, as when a knee meets it. */
const JOLT_TICKS = ticksIn(0.4);

export interface JoltSetup {
  readonly settings: Materials;
  readonly tower: readonly Pose[];
  /** How far the table jumps, in widths, and which way, in turns from +x. */
  readonly strength: number;
  readonly bearing: number;
}

/** A bump to the table, until the tower stands or has fallen. */
export class Jolt implements TowerMotion {
  poses: readonly Pose[];
  verdict: Verdict | null = null;
  readonly held = null;

  private readonly setup: JoltSetup;
  private readonly world: TowerWorld;
  private readonly settling: Settling;
  private tick = 0;

  constructor(setup: JoltSetup) {
    this.setup = setup;
    this.world = new TowerWorld(setup.settings, setup.tower);
    this.settling = new Settling(this.world, setup.settings, setup.tower);
    this.poses = setup.tower;
  }

  get phase(): TowerMotion['phase'] {
    return this.settling.phase;
  }

  get tower(): readonly Pose[] {
    return this.setup.tower;
  }

  get impacts(): readonly Impact[] {
    return this.world.impacts;
  }

  get quiet(): boolean {
    return this.settling.quiet;
  }

  get tableShift(): Point {
    const { strength, bearing } = this.setup;
    const swing = sinTurns(Math.min(1, this.tick / JOLT_TICKS) / 2);
    const out = strength * swing * swing;
    return { x: out * cosTurns(bearing), z: out * sinTurns(bearing) };
  }

  step(): void {
    const { world, settling } = this;
    if (settling.finished) return;
    const from = this.tableShift;
    this.tick++;
    const to = this.tableShift;
    world.tableVelocity.set((to.x - from.x) / TICK_SECONDS, 0, (to.z - from.z) / TICK_SECONDS);
    world.tick();
    if (this.tick <= JOLT_TICKS) settling.observeDisturbed();
    else settling.observe();
    this.poses = world.poses;
    this.verdict ??= this.judge();
  }

  private judge(): Verdict | null {
    const { outcome } = this.settling;
    if (outcome !== 'collapsed') return outcome && { outcome, blocks: this.poses };
    this.world.letBounce();
    const { tower } = this.setup;
    const joint = brokenJoint(tower, this.poses) ?? 0;
    return { outcome, why: { cause: 'bumped', joint, height: tower.length } };
  }
}
