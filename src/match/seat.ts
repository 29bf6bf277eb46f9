import type { HandLevel } from '../hands/hand';
import { NO_HANDICAP } from '../physics/preset';
import type { Placing } from '../risk/imagined-block';
import type { Player, SeatSetup } from './setup';

const HANDS: Readonly<Record<Player, HandLevel | null>> = {
  human: null,
  random: 'novice',
  novice: 'novice',
  learner: 'novice',
  casual: 'regular',
  regular: 'regular',
  expert: 'expert',
};

/** It places one block for a person who stacks by hand, but has asked for the hint to be played. */
export const LENT_HAND: HandLevel = 'regular';

/** The bot, and the hand, that play in place of a person. */
export const STAND_IN = 'regular' as const;

/** A seat as it comes: a bot stacks with the hand that is nearest its own level, and nobody has a handicap. */
export function seatFor(player: Player, name = ''): SeatSetup {
  return { player, name, hand: HANDS[player], handicap: NO_HANDICAP };
}

/** How a bot places a block unless its game chooses otherwise. The weaker ones leave it to habit. */
export function usualPlacing(player: Player): Placing | undefined {
  return player === 'regular' || player === 'expert' ? { mending: 1 } : undefined;
}
