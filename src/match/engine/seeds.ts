import { deriveSeed, keyedWord } from '../../rules/core/random';
import type { MatchSetup } from '../setup';

const PURPOSES = ['bot', 'sway', 'hand', 'bump', 'odds'] as const;

/**
 * The seed for one use at one point of a game. It depends on nothing but the number of moves made,
 * so a game goes on the same way at any speed, and after a reload.
 */
export function seedFor(
  purpose: (typeof PURPOSES)[number],
  setup: MatchSetup,
  movesMade: number,
): number {
  const use = PURPOSES.indexOf(purpose);
  // A key's first stream deals the cards.
  return setup.key
    ? keyedWord(setup.key, use + 1, movesMade)
    : deriveSeed(setup.seed, use, movesMade);
}
