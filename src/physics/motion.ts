// What the rest of the program sees of a tower in motion.

import type { Face, Pose } from './block';
import type { Point } from './plane';
import type { TowerSettings } from './preset';

/** The state of the controls during one tick, whether a person or a simulated hand works them. */
export interface Controls {
  /** Where on the table the hand should hover. The sway comes on top. */
  readonly aim: Point;
  /** Degrees about +y. */
  readonly yaw: number;
  /** Ignored if the preset does not allow it, and once the block is on its way down. */
  readonly face: Face;
  /**
   * `hover` keeps or lifts the block above the tower, `lower` brings it down and `release` lets go.
   * A release before the block has really started down is taken for a slip, and counts as `hover`.
   */
  readonly grip: 'hover' | 'lower' | 'release';
}

/** All that can be seen of the block in the hand. */
export interface HeldBlock {
  /** The controls in force: what was asked for, cut down to what is allowed and within reach. */
  readonly controls: Controls;
  /** The faces that the preset allows. */
  readonly faces: readonly Face[];
  /** The aim is kept within `reach` of `home`, the middle of the top face (or of the table). */
  readonly home: Point;
  readonly reach: number;
  /** Where a block would do most to put the tower's lean right, as a careful eye judges it. */
  readonly balance: Point;
  /** The sway's size now, and at the widest of this breath. It comes and goes like breathing. */
  readonly sway: number;
  readonly widestSway: number;
  /** Ticks until the sway is next at its calmest. */
  readonly ticksToCalm: number;
  /** The air between the block and the top of the tower. */
  readonly gap: number;
  /** How many ticks of lowering would close that gap. */
  readonly ticksToTouch: number;
  readonly touching: boolean;
  /** Ticks until the time limit makes the hand let go, or `null` without a limit. */
  readonly ticksLeft: number | null;
}

/** Wood meeting wood. */
export interface Impact {
  /** The two blocks that met, from 0, or the one that met the table. */
  readonly blocks: readonly number[];
  /** In block masses times widths a second. A block that is put down gently gives 1. */
  readonly impulse: number;
}

/** Why a tower fell. */
export type Collapse = {
  /**
   * - `missed`: the new block fell off, or never landed on the top one.
   * - `overbalanced`: the weight above a joint was past its edge.
   * - `leaned`: the table gave under the tower until it leaned too far.
   * - `knocked`: it would have stood, but was pushed, dragged or hit.
   * - `bumped`: the table was jolted.
   */
  readonly cause: 'missed' | 'overbalanced' | 'leaned' | 'knocked' | 'bumped';
  /** The lowest block that moved, from 0. The joint under it is the one that gave way. */
  readonly joint: number;
  /** The number of blocks, the new one included. */
  readonly height: number;
};

export type Verdict =
  | { readonly outcome: 'stood'; readonly blocks: readonly Pose[] }
  | { readonly outcome: 'collapsed'; readonly why: Collapse };

/**
 * One placement or one jolt, from a frozen tower to a verdict. It moves only when it is stepped.
 *
 * `held` -> `settling` -> `over` when the tower stands. When it does not, the verdict comes as
 * `falling` begins; the steps after that only play the wreck out, and nobody has to take them.
 */
export interface TowerMotion {
  readonly phase: 'held' | 'settling' | 'falling' | 'over';
  /** What a block is being placed under, which a lesson may make other than the game's. */
  readonly settings?: TowerSettings;
  /** The frozen tower that it began with. */
  readonly tower: readonly Pose[];
  /** Every block from the table up, the new one last. A new array after each step. */
  readonly poses: readonly Pose[];
  readonly held: HeldBlock | null;
  readonly verdict: Verdict | null;
  /** Settling too slightly to see, so a display may hurry through the remaining ticks. */
  readonly quiet: boolean;
  /** The blows of the last step. */
  readonly impacts: readonly Impact[];
  /** How far a jolt has moved the table. */
  readonly tableShift: Point;
  /** Advances one tick. Without controls, the hand carries on as it was. */
  step(controls?: Controls): void;
}
