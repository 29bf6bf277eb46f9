import { profileOf } from '../hands/profile';
import type { Pose } from '../physics/block';
import type { TowerMotion, Verdict } from '../physics/motion';
import { ORIGIN } from '../physics/plane';
import { imagineBlock } from '../risk/risk';
import { createRandom, nextFraction } from '../rules/core/random';
import { seedFor } from './seeds';
import type { Stacker } from './tower-action';

/** A motion that gives its verdict at the first step. */
function foregone(poses: readonly Pose[], verdict: Verdict): TowerMotion {
  let given = false;
  return {
    tower: poses.slice(0, -1),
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

/**
 * Lands each block with its hand's errors, and draws its fate from the risk of that landing. For
 * long simulations, never for play.
 */
export const stackByOdds: Stacker = ({ setup, settings, tower, movesMade }, seat, placing) => {
  const { hand, handicap } = setup.seats[seat]!;
  const block = { hand: profileOf(hand ?? 'regular', handicap), placing };
  const seed = (purpose: 'hand' | 'sway' | 'odds') => seedFor(purpose, setup, movesMade);
  const seeds = { hand: seed('hand'), sway: seed('sway') };
  const { risk, blocks } = imagineBlock(settings, tower, block, seeds);
  const why = { cause: 'missed', joint: tower.length, height: blocks.length } as const;
  const verdict: Verdict =
    nextFraction(createRandom(seed('odds'))) < risk
      ? { outcome: 'collapsed', why }
      : { outcome: 'stood', blocks };
  return { motion: foregone(blocks, verdict), hand: null };
};
