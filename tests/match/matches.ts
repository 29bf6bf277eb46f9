import { powerFailure } from '../../src/games/power-failure';
import { createMatch } from '../../src/match/match';
import { playNext } from '../../src/match/play-out';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';

export function setupOf({
  players = ['regular', 'regular'],
  preset = PRESETS.standard,
  seed = 7,
} = {}) {
  return { game: 'power-failure', seats: players.map((player) => seatFor(player)), preset, seed };
}

export const matchOf = (choices, stacker) =>
  createMatch(powerFailure, setupOf(choices), undefined, stacker);

/** Lets the bots play until the match's state meets a condition. */
export async function playUntil(match, done) {
  for (let now = match.store.getState(); !done(now); now = match.store.getState()) {
    if (now.result) throw new Error('The game ended first.');
    await playNext(match);
  }
  return match.store.getState();
}
