// The physics repeats exactly, so the host and its clients each run a motion from the same script.

import type { HandLevel, SimulatedHand } from '../hands/hand';
import { simulatedHand, type Orders } from '../hands/simulated-hand';
import type { Skill } from '../hands/skill';
import type { Pose } from '../physics/block';
import type { HandSetup } from '../physics/hand';
import { Jolt, type JoltSetup } from '../physics/jolt';
import type { Controls, TowerMotion, Verdict } from '../physics/motion';
import { Placement } from '../physics/placement';
import { ORIGIN } from '../physics/plane';
import type { TowerSettings } from '../physics/preset';
import { TowerWorld } from '../physics/tower-world';
import { ticksIn } from '../physics/units';
import type { Placing } from '../risk/imagined-block';
import type { Seat, TowerMove } from '../rules/core/contract';
import type { InputLog } from './input-log';

/** All that is needed to run one motion of the tower. Plain JSON. */
export type TowerScript =
  | { readonly type: 'block'; readonly setup: HandSetup; readonly hand: HandScript | null }
  | { readonly type: 'jolt'; readonly setup: JoltSetup }
  /** The rest of a fall that a reload interrupted. It decides nothing. */
  | ({ readonly type: 'wreck'; readonly settings: TowerSettings } & KnownEnding)
  /** A block whose fate was drawn from its risk. The verdict comes at the first step. */
  | ({ readonly type: 'drawn' } & KnownEnding);

type HandScript =
  | { readonly level: HandLevel | Skill; readonly seed: number; readonly orders?: Orders }
  /** A person's, over again. */
  | { readonly inputs: InputLog };

interface KnownEnding {
  readonly tower: readonly Pose[];
  readonly poses: readonly Pose[];
  readonly verdict: Verdict;
}

export interface RunningScript {
  readonly motion: TowerMotion;
  /** `null` when a person works the controls, or nobody does. */
  readonly hand: SimulatedHand | null;
}

const FALL_TICKS = ticksIn(2.5);

function restOfFall(settings: TowerSettings, { tower, poses, verdict }: KnownEnding): TowerMotion {
  const world = new TowerWorld(settings, poses);
  world.letBounce();
  let ticks = 0;
  return {
    tower,
    verdict,
    held: null,
    quiet: false,
    tableShift: ORIGIN,
    get phase() {
      return ticks < FALL_TICKS ? 'falling' : 'over';
    },
    get poses() {
      return world.poses;
    },
    get impacts() {
      return world.impacts;
    },
    step() {
      if (ticks++ < FALL_TICKS) world.tick();
    },
  };
}

function drawnFate({ tower, poses, verdict }: KnownEnding): TowerMotion {
  let given = false;
  return {
    tower,
    poses,
    held: null,
    impacts: [],
    quiet: true,
    tableShift: ORIGIN,
    get phase() {
      return given ? 'over' : 'settling';
    },
    get verdict() {
      return given ? verdict : null;
    },
    step() {
      given = true;
    },
  };
}

function handOf(script: HandScript): SimulatedHand {
  if ('level' in script) return simulatedHand(script.level, script.seed, script.orders);
  const coming = script.inputs.flatMap(({ ticks, ...controls }) =>
    Array<Controls>(ticks).fill(controls),
  );
  return ({ held }) => coming.shift() ?? held!.controls;
}

export function startScript(script: TowerScript): RunningScript {
  switch (script.type) {
    case 'block': {
      const { setup, hand } = script;
      return {
        motion: new Placement(setup),
        hand: hand && handOf(hand),
      };
    }
    case 'jolt':
      return { motion: new Jolt(script.setup), hand: null };
    case 'wreck':
      return { motion: restOfFall(script.settings, script), hand: null };
    case 'drawn':
      return { motion: drawnFate(script), hand: null };
  }
}

/** One tick. `controls` are a person's; a simulated hand has its own. */
export function stepScript({ motion, hand }: RunningScript, controls?: Controls): void {
  motion.step(hand && motion.held ? hand(motion) : controls);
}

/** What the tower is doing, and on whose account. */
export interface TowerActionFacts {
  readonly type: TowerMove['type'];
  /** Who stacks, or who jolted the table (`null`: nobody knows). */
  readonly seat: Seat | null;
  /** Block `block` (from 1) of the `of` that are owed. Both are 0 for a bump or a reopened wreck. */
  readonly block: number;
  readonly of: number;
  readonly script: TowerScript;
  /** What a simulated hand has been told. */
  readonly placing?: Placing;
  /** An assisted seat has yet to say how the block goes. Until then nothing moves. */
  readonly wantsPlacing: boolean;
  /** A person had already moved this block when the game was opened. */
  readonly resumed?: boolean;
  /** The rules have been told of a collapse, and the wreck falls on only for the eye. */
  readonly fallen: boolean;
}

export type TowerAction = TowerActionFacts & RunningScript;

export type AssistedPlacing = Pick<Placing, 'face' | 'mending'>;
