import type { HandLevel, SimulatedHand } from '../hands/hand';
import { profileOf } from '../hands/profile';
import { simulatedHand } from '../hands/simulated-hand';
import type { Skill } from '../hands/skill';
import type { Pose } from '../physics/block';
import type { TowerMotion, Verdict } from '../physics/motion';
import { Placement } from '../physics/placement';
import type { Handicap, TowerSettings } from '../physics/preset';
import { startingTower } from '../physics/starting-tower';
import { weakestJoint } from '../physics/statics';
import { BLOCKS_IN_BOX } from '../physics/units';
import { blockRisks } from '../risk/risk';
import { deriveSeed } from '../rules/core/random';

/** The height that is recorded for a tower that stands with every block on it. */
export const NEVER_FELL = BLOCKS_IN_BOX + 1;

/** One hand on one preset. Plain JSON, so it can be sent to a worker. */
export interface Experiment {
  readonly settings: TowerSettings;
  readonly hand: HandLevel | Skill;
  readonly handicap: Handicap;
  readonly seed: number;
}

/** Builds an experiment's first `towers` towers, wherever the workers are, and gives their heights. */
export type Measure = (experiment: Experiment, towers: number) => Promise<number[]>;

export interface Attempt {
  readonly motion: TowerMotion;
  readonly hand: SimulatedHand;
}

/** The next block of an experiment's tower number `trial`, and the hand that will place it. */
export function nextAttempt(
  experiment: Experiment,
  trial: number,
  tower: readonly Pose[],
): Attempt {
  const { settings, hand, handicap } = experiment;
  const seed = deriveSeed(experiment.seed, trial, tower.length);
  return {
    motion: new Placement({ settings, tower, handicap, seed }),
    hand: simulatedHand(hand, seed),
  };
}

export function playToVerdict({ motion, hand }: Attempt): Verdict {
  while (!motion.verdict) motion.step(motion.held ? hand(motion) : undefined);
  return motion.verdict;
}

/** Stacks until the tower falls. The height counts the starting blocks and the one that did it. */
export function heightAtCollapse(
  settings: TowerSettings,
  attemptOn: (tower: readonly Pose[]) => Attempt,
): number {
  let tower: readonly Pose[] = startingTower(settings);
  while (tower.length < BLOCKS_IN_BOX) {
    const verdict = playToVerdict(attemptOn(tower));
    if (verdict.outcome === 'collapsed') return tower.length + 1;
    tower = verdict.blocks;
  }
  return NEVER_FELL;
}

/** Each trial has its own seeds, so its height does not depend on who runs it or when. */
export function runTrial(experiment: Experiment, trial: number): number {
  return heightAtCollapse(experiment.settings, (tower) => nextAttempt(experiment, trial, tower));
}

/** A block, and the tower that it went on. */
export interface PlacedBlock {
  readonly height: number;
  /** The weakest joint's, in widths. The bare table has room for half a block. */
  readonly margin: number;
  /** As the table would show it, before the block's own errors are known. */
  readonly risk: number;
  readonly fell: boolean;
}

const BARE_TABLE_MARGIN = 0.5;

/** The same trial, with every tower that a block went on. */
export function towersOf(experiment: Experiment, trial: number) {
  const towers: (readonly Pose[])[] = [];
  const height = heightAtCollapse(experiment.settings, (tower) => {
    towers.push(tower);
    return nextAttempt(experiment, trial, tower);
  });
  return { height, towers };
}

export function blocksOf(
  { settings, hand, handicap }: Experiment,
  { height, towers }: ReturnType<typeof towersOf>,
): PlacedBlock[] {
  const planned = [{ hand: profileOf(hand, handicap) }];
  return towers.map((tower) => ({
    height: tower.length,
    margin: weakestJoint(settings, tower)?.margin ?? BARE_TABLE_MARGIN,
    risk: blockRisks(settings, tower, planned)[0]!,
    fell: tower.length + 1 === height,
  }));
}

export function recordTrial(experiment: Experiment, trial: number) {
  const built = towersOf(experiment, trial);
  return { height: built.height, blocks: blocksOf(experiment, built) };
}
