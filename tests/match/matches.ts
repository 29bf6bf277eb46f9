import { saveOf } from '../../src/files/save';
import { powerFailure } from '../../src/games/power-failure/game';
import { createMatch } from '../../src/match/engine/match';
import { playNext } from '../../src/match/engine/play-out';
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

export const firstMove = (match) =>
  match.rules.moves(match.view(match.store.getState().pending[0].by))[0];

/** Two people, of whom one has just built a plant and holds its block. */
export function holdingABlock(match = matchOf({ players: ['human', 'human'] })) {
  while (!match.store.getState().towerAction) match.play(firstMove(match));
  return match;
}

/** A person's hand hovers for half a second, lowers the block and lets go. */
export function stack(match, aim, until = (motion) => motion.verdict) {
  const { motion } = match.store.getState().towerAction;
  for (let tick = 0; !until(motion); tick++) {
    const grip = tick < 30 ? 'hover' : motion.held?.gap > 0 ? 'lower' : 'release';
    match.tick({ aim, yaw: 0, face: 'flat', grip });
  }
  return match.store.getState();
}

/** The match as a reload finds it: by way of its save's text. */
export function reloaded(match) {
  const { record } = JSON.parse(JSON.stringify(saveOf(match)));
  return createMatch(powerFailure, match.setup, record);
}
