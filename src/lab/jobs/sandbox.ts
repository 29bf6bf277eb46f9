import { createStore, type StoreApi } from 'zustand/vanilla';
import type { SimulatedHand } from '../../hands/hand';
import type { Pose } from '../../physics/block';
import { Jolt } from '../../physics/jolt';
import type { Controls, TowerMotion } from '../../physics/motion';
import type { TowerSettings } from '../../physics/preset';
import { startingTower } from '../../physics/starting-tower';
import { BLOCKS_IN_BOX } from '../../physics/units';
import { NEVER_FELL, nextAttempt, type Experiment } from '../trial';

export type Stacker = 'nobody' | 'person' | 'hand';

interface Setting {
  readonly experiment: Experiment;
  readonly stacker: Stacker;
  /** Which of the experiment's towers this is, from 0. */
  readonly trial: number;
  readonly tower: readonly Pose[];
}

interface Action {
  readonly motion: TowerMotion | null;
  /** `null` unless a simulated hand is stacking. */
  readonly hand: SimulatedHand | null;
}

export interface SandboxState extends Setting, Action {
  /** The height of each tower that has fallen, or has used up the box. */
  readonly heights: readonly number[];
}

/** A tower with no game round it, to stack, to watch and to bump. */
export interface Sandbox {
  readonly store: StoreApi<SandboxState>;
  /** The tower stays, unless it is now made of other blocks. */
  configure(experiment: Experiment): void;
  handTo(stacker: Stacker): void;
  tick(controls?: Controls): void;
  /** A block that is not yet at rest goes back in the box first. */
  bump(strength: number): void;
  newTower(): void;
}

/** The golden angle, in turns: no two bumps come from the same side. */
const BUMP_TURN = 0.381966;

const blocksOf = ({ shape, thickness, start }: TowerSettings) => [shape, thickness, start].join();

function nextAction({ experiment, stacker, trial, tower }: Setting): Action {
  if (stacker === 'nobody' || tower.length === BLOCKS_IN_BOX) return { motion: null, hand: null };
  const { motion, hand } = nextAttempt(experiment, trial, tower);
  return { motion, hand: stacker === 'hand' ? hand : null };
}

export function createSandbox(first: Experiment): Sandbox {
  const store = createStore<SandboxState>(() => ({
    experiment: first,
    stacker: 'nobody',
    trial: 0,
    tower: startingTower(first.settings),
    motion: null,
    hand: null,
    heights: [],
  }));
  const { getState, setState } = store;
  let bumps = 0;

  function carryOn(changes: Partial<SandboxState>): void {
    const state = { ...getState(), ...changes };
    setState({ ...state, ...nextAction(state) });
  }

  function newTower(): void {
    const { experiment, trial } = getState();
    carryOn({ trial: trial + 1, tower: startingTower(experiment.settings) });
  }

  function clearWreck(): void {
    if (getState().motion?.verdict) newTower();
  }

  return {
    store,
    newTower,

    configure(experiment) {
      const { experiment: earlier, motion } = getState();
      if (blocksOf(experiment.settings) !== blocksOf(earlier.settings)) {
        carryOn({ experiment, trial: 0, tower: startingTower(experiment.settings) });
      } else if (motion?.held) {
        carryOn({ experiment });
      } else {
        setState({ experiment });
      }
    },

    handTo(stacker) {
      clearWreck();
      carryOn({ stacker });
    },

    tick(controls) {
      const { motion, hand, tower, heights } = getState();
      if (!motion) return;
      const earlier = motion.verdict;
      motion.step(hand && motion.held ? hand(motion) : controls);
      const { verdict } = motion;
      if (!verdict || verdict === earlier) return;
      if (verdict.outcome === 'collapsed') {
        setState({ heights: [...heights, verdict.why.height] });
      } else {
        const filled = tower.length < BLOCKS_IN_BOX && verdict.blocks.length === BLOCKS_IN_BOX;
        carryOn({ tower: verdict.blocks, heights: filled ? [...heights, NEVER_FELL] : heights });
      }
    },

    bump(strength) {
      clearWreck();
      const { experiment, tower } = getState();
      const bearing = (bumps++ * BUMP_TURN) % 1;
      const motion = new Jolt({ settings: experiment.settings, tower, strength, bearing });
      setState({ motion, hand: null });
    },
  };
}
