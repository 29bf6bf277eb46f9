import { Body, Plane, Quaternion, Vec3, World } from 'cannon-es';
import { prismLength, type BlockForm, type Pose } from './block';
import { BlockBody } from './contacts/block-body';
import type { Manifold } from './contacts/manifold';
import { CONTACT_REACH, TowerNarrowphase } from './contacts/narrowphase';
import { makePrism, type Prism } from './contacts/prism';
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

/** A cannon-es world of blocks on a table, with our own narrowphase and solver plugged in. */
export class TowerWorld {
  /** From the table up. */
  readonly blocks: BlockBody[] = [];
  readonly table = new Body({
    type: Body.KINEMATIC,
    shape: new Plane(),
    quaternion: new Quaternion(-Math.SQRT1_2, 0, 0, Math.SQRT1_2),
  });
  /** The contacts of the last step. */
  readonly manifolds: readonly Manifold[];

  private readonly world = new World({ gravity: new Vec3(0, -GRAVITY, 0) });
  private readonly impactWatch = new ImpactWatch();
  private readonly prism: Prism;
  private readonly stride: number;
  /** The first block leaves a freeze with the table's last push still in it, which is no blow. */
  private thawing = false;
  private rebound: Rebound | null = null;

  constructor(materials: Materials, poses: readonly Pose[]) {
    const { world, blocks, table } = this;
    const narrowphase = new TowerNarrowphase(world);
    const softTable = materials.tableSoftness > 0 && {
      stiffness: Math.min(WOOD.stiffness, SOFTEST_TABLE_STIFFNESS / materials.tableSoftness),
      dampingSeconds: TABLE_DAMPING_SECONDS,
    };
    this.manifolds = narrowphase.manifolds;
    this.prism = makePrism(materials);
    this.stride = LONGEST_STRIDE * Math.min(1, prismLength(materials));
    world.narrowphase = narrowphase;
    world.solver = new TowerSolver({
      blocks,
      manifolds: narrowphase.manifolds,
      tableVelocity: table.velocity,
      friction: materials.friction,
      springiness: ({ from, to }) => (softTable && !from && to === blocks[0] ? softTable : WOOD),
    });
    world.addBody(table);
    for (const pose of poses) this.add(pose);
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
    const block = new BlockBody(this.prism, pose);
    this.blocks.push(block);
    this.world.addBody(block);
    return block;
  }

  /** Stills the blocks that are there now. They all freeze and wake together, or it is unfair. */
  freeze(): void {
    for (const block of this.blocks) block.sleep();
  }

  wake(): void {
    this.thawing ||= this.blocks[0]?.frozen ?? false;
    for (const block of this.blocks) block.wakeUp();
  }

  /** From now on blocks bounce. It is for a wreck: every verdict is reached with dead blows. */
  letBounce(): void {
    this.rebound = new Rebound();
  }

  /** Advances one tick. `applyForces` is called before each of its steps. */
  tick(applyForces?: () => void): void {
    let fastest = 0;
    for (const block of this.blocks) fastest = Math.max(fastest, block.topSpeed);
    const needed = Math.ceil((fastest * TICK_SECONDS) / this.stride);
    const steps = Math.min(MOST_STEPS_A_TICK, Math.max(1, needed));
    const dt = TICK_SECONDS / steps;
    this.impactWatch.clear();
    for (let step = 0; step < steps; step++) {
      // The broadphase has to pass every pair that could meet within the step.
      for (const block of this.blocks) {
        block.boundingRadius =
          this.prism.shape.boundingSphereRadius + CONTACT_REACH + block.velocity.length() * dt;
      }
      applyForces?.();
      if (this.rebound) this.rebound.around(() => this.world.step(dt), this.blocks, this.manifolds);
      else this.world.step(dt);
      if (!this.thawing) this.impactWatch.observe(this.manifolds);
      this.thawing = false;
    }
  }
}
