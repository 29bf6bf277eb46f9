import { Vec3 } from 'cannon-es';
import { prismLength, type BlockForm, type Pose } from './block';
import { BlockBody } from './contacts/block-body';
import { ContactFinder } from './contacts/contact-finder';
import type { Manifold } from './contacts/manifold';
import { prismOf, type Prism } from './contacts/prism';
import { ImpactWatch } from './impact-watch';
import type { Impact } from './motion';
import { Rebound } from './rebound';
import type { Springiness } from './solver/pressure';
import { TowerSolver } from './solver/tower-solver';
import { BLOCKS_IN_BOX, GRAVITY, TICK_SECONDS } from './units';

export interface Materials extends BlockForm {
  readonly friction: number;
  readonly tableSoftness: number;
}

/** Stiff enough that 24 blocks lean by less than a thousandth of a width. */
const WOOD: Springiness = { stiffness: 1e9, dampingSeconds: TICK_SECONDS };

/** Under each corner of the first block at a softness of 1, where 13 flat blocks buckle. */
export const SOFTEST_TABLE_STIFFNESS = 5000;
/** Lets a tower wobble once or twice, and no more. */
const TABLE_DAMPING_SECONDS = 0.12;

/** A tick is split so that no point moves more than this share of a block's thickness in a step. */
const LONGEST_STRIDE = 0.6;
/** Far more than the fastest block of a tower file needs. */
const MOST_STEPS_A_TICK = 2000;

function footingOn(softness: number): Springiness {
  if (softness === 0) return WOOD;
  const stiffness = Math.min(WOOD.stiffness, SOFTEST_TABLE_STIFFNESS / softness);
  return { stiffness, dampingSeconds: TABLE_DAMPING_SECONDS };
}

/** cannon-es bodies on a table, moved by our own contacts and solver. */
export class TowerWorld {
  /** From the table up. */
  readonly blocks: BlockBody[] = [];
  readonly tableVelocity = new Vec3();

  private readonly contacts = new ContactFinder();
  private readonly impactWatch = new ImpactWatch();
  private readonly solver: TowerSolver;
  private readonly prism: Prism;
  private readonly stride: number;
  /** The blocks that are not frozen. The others cost nothing. */
  private awake: BlockBody[] = [];
  private rebound: Rebound | null = null;

  constructor(materials: Materials, poses: readonly Pose[]) {
    this.prism = prismOf(materials);
    this.stride = LONGEST_STRIDE * Math.min(1, prismLength(materials));
    this.solver = new TowerSolver({
      friction: materials.friction,
      tableVelocity: this.tableVelocity,
      wood: WOOD,
      footing: footingOn(materials.tableSoftness),
    });
    for (const pose of poses) this.add(pose);
  }

  /** The contacts of the last step. */
  get manifolds(): readonly Manifold[] {
    return this.contacts.manifolds;
  }

  get poses(): Pose[] {
    return this.blocks.map((block) => block.pose);
  }

  /** The blows of the last tick. */
  get impacts(): readonly Impact[] {
    return this.impactWatch.impacts;
  }

  /** The greatest sum of any block's linear and angular speed. */
  get unrest(): number {
    let most = 0;
    for (const { velocity, angularVelocity } of this.blocks) {
      most = Math.max(most, velocity.length() + angularVelocity.length());
    }
    return most;
  }

  add(pose: Pose): BlockBody {
    if (this.blocks.length === BLOCKS_IN_BOX) {
      throw new RangeError(`There are only ${BLOCKS_IN_BOX} blocks.`);
    }
    const block = new BlockBody(this.prism, this.blocks.length, pose);
    this.blocks.push(block);
    this.awake.push(block);
    return block;
  }

  /** Stills the blocks that are there now. They all freeze and wake together, or it is unfair. */
  freeze(): void {
    for (const block of this.blocks) block.sleep();
    this.awake = [];
  }

  wake(): void {
    if (this.awake.length === this.blocks.length) return;
    for (const block of this.blocks) block.wakeUp();
    this.awake = [...this.blocks];
  }

  /** From now on blocks bounce. It is for a wreck: every verdict is reached with dead blows. */
  letBounce(): void {
    this.rebound = new Rebound();
  }

  /** Advances one tick. `applyForces` is called before each of its steps. */
  tick(applyForces?: () => void): void {
    let fastest = 0;
    for (const block of this.awake) fastest = Math.max(fastest, block.topSpeed);
    const needed = Math.ceil((fastest * TICK_SECONDS) / this.stride);
    const steps = Math.min(MOST_STEPS_A_TICK, Math.max(1, needed));
    const dt = TICK_SECONDS / steps;
    this.impactWatch.clear();
    for (let step = 0; step < steps; step++) {
      applyForces?.();
      if (this.rebound) this.rebound.around(() => this.step(dt), this.blocks, this.manifolds);
      else this.step(dt);
      this.impactWatch.observe(this.manifolds);
    }
  }

  private step(dt: number): void {
    const { awake } = this;
    for (const { force } of awake) force.y -= GRAVITY;
    this.contacts.find(awake, dt);
    this.solver.solve(this.blocks, this.manifolds, dt);
    for (const block of awake) block.move(dt);
  }
}
