// How to place a block for a stacking puzzle's goal. It is the puzzle's hint, and what the bots
// that think about their blocks do in the player's seat.

import type { Measure, TableScenario } from '../../games/carbon/goal';
import { profileOf, type HandProfile } from '../../hands/profile';
import type { Stacker } from '../../match/engine/tower-action';
import type { AssistedPlacing } from '../../match/tower-script';
import { standingHeight, type Pose } from '../../physics/block';
import { allowedFaces } from '../../physics/hand';
import type { TowerSettings } from '../../physics/preset';
import { weakestJoint } from '../../physics/statics';
import { blockRisks } from '../../risk/risk';
import { chanceToStand } from '../../risk/runs';
import { NASTY } from '../../risk/spots';
import { scenarioOf } from '../scenario';
import { MEASURES, PLAYER } from './medals';

interface BlockInHand {
  readonly scenario: TableScenario;
  readonly settings: TowerSettings;
  readonly tower: readonly Pose[];
  /** How many more follow it in this turn. */
  readonly toFollow: number;
  /** By seat. */
  readonly hands: readonly HandProfile[];
}

export interface Advice {
  readonly why:
    | 'steady'
    | 'keep-true'
    | 'stay-flat'
    | 'stand-up'
    | 'hold-back'
    | 'step-out'
    | 'set-trap';
  readonly placing: AssistedPlacing;
}

const STEADY = { mending: 1 };

/** How much of this measure the tower still lacks for the gold medal. */
function shortfall({ settings, tower }: BlockInHand, measure: Measure, target: number): number {
  return target - MEASURES[measure]({ log: [], tower, towerSettings: settings, result: null });
}

/** In widths. A tower with a wider margin than this gains less from mending than a hand's slip costs. */
const SOUND_MARGIN = 0.25;
const NOTICEABLE_RISK = 0.02;

/** The steady spot is off the middle, so it is worth its own risk only on a tower that needs it. */
function forSafety({ settings, tower, toFollow, hands: [hand] }: BlockInHand): Advice {
  const later = Array(toFollow).fill({ hand });
  const [steady, middle] = [1, 0].map((mending) => {
    const run = blockRisks(settings, tower, [{ hand: hand!, placing: { mending } }, ...later]);
    return chanceToStand(run, run.length);
  });
  const gain = steady! - middle!;
  const isSound = (weakestJoint(settings, tower)?.margin ?? Infinity) > SOUND_MARGIN;
  return (Math.abs(gain) < NOTICEABLE_RISK ? isSound : gain < 0)
    ? { why: 'keep-true', placing: { mending: 0 } }
    : { why: 'steady', placing: STEADY };
}

/** An upright block is narrow, so it goes as late as it can, where it has least to carry. */
function forHeight(block: BlockInHand, target: number): Advice {
  const { settings, toFollow } = block;
  const most = standingHeight(settings, 'flat') + toFollow * standingHeight(settings, 'upright');
  return shortfall(block, 'height', target) > most + 1e-6
    ? { why: 'stand-up', placing: { ...STEADY, face: 'upright' } }
    : { why: 'stay-flat', placing: STEADY };
}

/** A step outwards moves every block above it too, so it also goes as late as it can. */
function forOverhang(block: BlockInHand, target: number): Advice {
  return shortfall(block, 'overhang', target) > block.toFollow * NASTY
    ? { why: 'step-out', placing: { mending: -1 } }
    : { why: 'hold-back', placing: { mending: 0 } };
}

/** The turn's last block goes where the rival's chance of a fall most exceeds its own. */
function forTrap({ scenario, settings, tower, hands: [own, rival] }: BlockInHand): Advice {
  const theirs = Array(scenario.terms?.openingBlocks?.[PLAYER + 1] ?? 0).fill({ hand: rival });
  const { placing } = allowedFaces(settings)
    .flatMap((face) => [1, 0, -1].map((mending) => ({ face, mending })))
    .map((each) => {
      const run = blockRisks(settings, tower, [{ hand: own!, placing: each }, ...theirs]);
      const trapped = chanceToStand(run, 1) - chanceToStand(run, run.length);
      return { placing: each, gain: trapped - run[0]! };
    })
    .reduce((best, each) => (each.gain > best.gain ? each : best));
  return { why: 'set-trap', placing };
}

export function adviceFor(block: BlockInHand): Advice {
  const targets = new Map(block.scenario.goal);
  const [height, overhang] = [targets.get('height'), targets.get('overhang')];
  if (height !== undefined) return forHeight(block, height);
  if (overhang !== undefined) return forOverhang(block, overhang);
  const trapping = targets.has('rivalTopples') && block.toFollow === 0 && block.hands.length > 1;
  return trapping ? forTrap(block) : forSafety(block);
}

/** Has a bot that would choose its block's place anyway choose it for the puzzle's goal. */
export function mindingTheGoal(stacker: Stacker): Stacker {
  return (moment, seat, placing) => {
    const { setup, settings, tower, movesMade } = moment;
    const scenario = scenarioOf(setup);
    if (!scenario?.noCards || seat !== PLAYER || !placing) return stacker(moment, seat, placing);

    // Every move of such a game is a block, and the player starts.
    const owed = scenario.terms?.openingBlocks ?? [];
    const inRound = movesMade % owed.reduce((sum, blocks) => sum + blocks);
    const hands = setup.seats.map(({ hand, handicap }) => profileOf(hand ?? 'regular', handicap));
    const toFollow = owed[PLAYER]! - inRound - 1;
    return stacker(moment, seat, adviceFor({ scenario, settings, tower, toFollow, hands }).placing);
  };
}
