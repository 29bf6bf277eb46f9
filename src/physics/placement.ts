import { Vec3 } from 'cannon-es';
import type { Pose } from './block';
import type { BlockBody } from './contacts/block-body';
import { TOUCH } from './contacts/manifold';
import { explainCollapse, type Landing } from './explain-collapse';
import { pullTowards } from './grip';
import { Hand, type HandSetup } from './hand';
import type { Collapse, Controls, HeldBlock, Impact, TowerMotion, Verdict } from './motion';
import { ORIGIN } from './plane';
import { Settling } from './settling';
import { TowerWorld } from './tower-world';

/** The tower wakes when the block is this close: more than it can close in a tick. */
const WAKING_GAP = 0.2;

/** One block, from its arrival in the hand until the tower stands or has fallen. */
export class Placement implements TowerMotion {
  held: HeldBlock | null;
  verdict: Verdict | null = null;
  readonly tableShift = ORIGIN;

  private readonly setup: HandSetup;
  private readonly world: TowerWorld;
  private readonly hand: Hand;
  private readonly block: BlockBody;
  private readonly settling: Settling;
  /** Where the block last came down on something. Until it does, where it is. */
  private landing: Landing;
  private landed = false;
  /** The poses since the last step, if anyone has asked for them. */
  private knownPoses: readonly Pose[] | null = null;

  constructor(setup: HandSetup) {
    this.setup = setup;
    this.world = new TowerWorld(setup.settings, setup.tower);
    this.world.freeze();
    this.hand = new Hand(setup);
    this.block = this.world.add(this.hand.firstPose);
    this.settling = new Settling(this.world, setup.settings, setup.tower);
    this.held = this.hand.describe(this.gap, false);
    this.landing = this.whereabouts;
  }

  get phase(): TowerMotion['phase'] {
    return this.held ? 'held' : this.settling.phase;
  }

  get poses(): readonly Pose[] {
    return (this.knownPoses ??= this.world.poses);
  }

  get settings(): HandSetup['settings'] {
    return this.setup.settings;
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

  step(controls?: Controls): void {
    if (this.settling.finished) return;
    if (this.held && this.hand.advance(controls, this.held.touching)) this.stepHeld();
    else this.stepLetGo();
    if (!this.landed) this.landing = this.whereabouts;
    // Only a hand can take a block up again.
    this.landed = this.touching || (this.landed && !this.held);
    this.knownPoses = null;
    this.verdict ??= this.judge();
  }

  private stepHeld(): void {
    const { world, block, hand, settling } = this;
    if (this.gap < WAKING_GAP) world.wake();
    world.tick(() => pullTowards(block, hand.target));
    settling.observeDisturbed(block);
    // A hand that has knocked the tower over drops its block.
    this.held = settling.outcome ? null : hand.describe(this.gap, this.touching);
  }

  private stepLetGo(): void {
    this.held = null;
    this.world.wake();
    this.world.tick();
    this.settling.observe();
  }

  private judge(): Verdict | null {
    const { outcome } = this.settling;
    if (outcome !== 'collapsed') return outcome && { outcome, blocks: this.poses };
    this.world.letBounce();
    const { settings, tower } = this.setup;
    const { landing, poses } = this;
    let why: Collapse | undefined;
    return {
      outcome,
      // An explanation can take a second simulation, and the Lab never asks for one.
      get why() {
        return (why ??= explainCollapse(settings, tower, landing, poses));
      },
    };
  }

  private get whereabouts(): Landing {
    const { x, z } = this.block.position;
    const { yaw, face } = this.hand.controls;
    return { x, z, yaw, face };
  }

  private get gap(): number {
    const bottom = this.block.position.y - this.block.extent(Vec3.UNIT_Y);
    return this.touching ? 0 : Math.max(0, bottom - this.hand.top);
  }

  private get touching(): boolean {
    const { block } = this;
    return this.world.manifolds.some(
      ({ from, to, impulse }) => impulse > TOUCH && (from === block || to === block),
    );
  }
}
