// Games with no rules behind them, for what only reads their figures.

import { createRandom, nextFraction } from '../../../src/rules/core/random';

export const CARDS = Array.from({ length: 12 }, (_, card) => `card-${card}`);

/** A card is used many times in some games and never in the rest, so its uses are no sample. */
export function madeUpGames(seed, count, { longer = 0, cards = CARDS } = {}) {
  const random = createRandom(seed);
  const upTo = (most) => Math.floor(nextFraction(random) * (most + 1));
  return Array.from({ length: count }, () => {
    const [winner, activate] = [upTo(1), upTo(6)];
    const seats = [0, 1].map((seat) => ({
      won: Number(seat === winner),
      energy: { coal: upTo(40), gas: 9, nuclear: 0, solar: 0, wind: 0, hydro: 0, events: 0 },
      used: Object.fromEntries(cards.map((card) => [card, upTo(1) * 6])),
    }));
    const causes = { activate, build: 0, take: 0, event: 0, bump: 0 };
    const turns = 20 + longer + upTo(10);
    return { turns, collapses: activate, causes, first: 0, ending: 'cities', seats };
  });
}

export const sideOf = (games, cards = CARDS) => ({ games, cards });
