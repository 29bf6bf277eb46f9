// Bots' games at all kinds of table, to fit the review's chances to and to measure them on.

import { BOT_LEVELS } from '../../src/games/bot';
import { CATALOGUE, TOWER_GAME_IDS } from '../../src/games/catalogue';
import { HAND_LEVELS } from '../../src/hands/hand';
import { stackByOdds } from '../../src/match/engine/by-odds';
import { createMatch } from '../../src/match/engine/match';
import { playOut } from '../../src/match/engine/play-out';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { createRandom, deriveSeed, nextIndex, pick } from '../../src/rules/core/random';

/** The levels that may sit with a bot of one level: its own, the next one too, or any. */
const COMPANY = [
  (level) => [BOT_LEVELS[level]],
  (level) => BOT_LEVELS.slice(Math.min(level, BOT_LEVELS.length - 2), level + 2),
  () => BOT_LEVELS,
];

export function tableFor(seed) {
  const random = createRandom(deriveSeed(seed, 1));
  const game = pick(random, TOWER_GAME_IDS);
  const levels = pick(random, COMPANY)(pick(random, [...BOT_LEVELS.keys()]));
  const hands = pick(random, [null, null, ['regular'], HAND_LEVELS]);
  const seats = Array.from({ length: pick(random, [2, 3, 4]) }, () => ({
    ...seatFor(pick(random, levels)),
    ...(hands && { hand: pick(random, hands) }),
  }));
  return { game, seats, preset: PRESETS.standard, seed };
}

/** Two bots of neighbouring levels. It is the commonest table, and tells most about the levels. */
export function duelFor(seed) {
  const random = createRandom(deriveSeed(seed, 2));
  const lower = nextIndex(random, BOT_LEVELS.length - 1);
  const hand = pick(random, [{}, { hand: 'regular' }]);
  const seats = BOT_LEVELS.slice(lower, lower + 2).map((level) => ({ ...seatFor(level), ...hand }));
  return { ...tableFor(seed), seats };
}

/** Plays a game to its end on the odds: from the deal, or on from a record. */
export async function played(setup, from = undefined, think = undefined) {
  const match = createMatch(await CATALOGUE[setup.game].load(), setup, from, stackByOdds);
  const { winners } = await playOut(match, think);
  const shares = setup.seats.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  return { setup, record: match.store.getState(), shares };
}
