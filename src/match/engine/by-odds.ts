import { profileOf } from '../../hands/profile';
import type { Verdict } from '../../physics/motion';
import { imagineBlock } from '../../risk/risk';
import { createRandom, nextFraction } from '../../rules/core/random';
import { seedFor } from './seeds';
import type { Stacker } from './tower-action';

/**
 * Lands each block with its hand's errors, and draws its fate from the risk of that landing. For
 * long simulations, never for play.
 */
export const stackByOdds: Stacker = ({ setup, settings, tower, movesMade }, seat, placing) => {
  const { hand, skill, handicap } = setup.seats[seat]!;
  const block = { hand: profileOf(skill ?? hand ?? 'regular', handicap), placing };
  const seed = (purpose: 'hand' | 'sway' | 'odds') => seedFor(purpose, setup, movesMade);
  const seeds = { hand: seed('hand'), sway: seed('sway') };
  const { risk, blocks } = imagineBlock(settings, tower, block, seeds);
  const why = { cause: 'missed', joint: tower.length, height: blocks.length } as const;
  const verdict: Verdict =
    nextFraction(createRandom(seed('odds'))) < risk
      ? { outcome: 'collapsed', why }
      : { outcome: 'stood', blocks };
  return { type: 'drawn', tower, poses: blocks, verdict };
};
