import type { BlockTwist } from '../core/contract';

interface CardDesign {
  readonly copies: number;
  readonly blocks: number;
  readonly twist?: BlockTwist;
}

const DESIGNS = {
  plain: { copies: 5, blocks: 1 },
  two: { copies: 3, blocks: 2 },
  upright: { copies: 3, blocks: 1, twist: { face: 'upright' } },
  // Time enough to aim by the keys, wait out one breath of the sway, and lower the block.
  clock: { copies: 3, blocks: 1, twist: { seconds: 5 } },
  wind: { copies: 2, blocks: 1, twist: { swayTimes: 2 } },
  calm: { copies: 2, blocks: 1, twist: { swayTimes: 0 } },
} as const;

export type Card = keyof typeof DESIGNS;

export const CARDS: Readonly<Record<Card, CardDesign>> = DESIGNS;

export const CARD_KINDS = Object.keys(CARDS) as Card[];

/** A cube is the same every way up, so its deck has no Upright. */
export function deckFor(blocks: 'hex' | 'cube'): Card[] {
  const kinds = CARD_KINDS.filter((card) => blocks === 'hex' || !CARDS[card].twist?.face);
  return kinds.flatMap((card) => Array<Card>(CARDS[card].copies).fill(card));
}
