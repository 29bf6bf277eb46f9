import { powerPlay } from '../../../../src/games/power-play/game';
import { createMatch } from '../../../../src/match/engine/match';
import { seatFor } from '../../../../src/match/seat';
import { PRESETS } from '../../../../src/physics/presets';
import { createRandom, pick } from '../../../../src/rules/core/random';
import { decider } from '../../../../src/rules/power-play/board';
import { isAboutOrders } from '../../../../src/rules/power-play/move';

const NAMES = ['', 'Bartholomew', 'Chen Yu-Xuan'];
const MOST_SEEDS = 300;

export function playMatch(players, seed, { factions, ...table } = {}) {
  const seats = players.map((player, seat) => seatFor(player, NAMES[seat]));
  const setup = {
    game: 'power-play',
    seats,
    preset: PRESETS.standard,
    seed,
    choices: { factions },
    ...table,
  };
  return createMatch(powerPlay, setup);
}

/** Any move but an order, and a pass only when there is nothing else, so that the board fills. */
export function busyMove(moves, random) {
  const busy = moves.filter((move) => move.type !== 'pass' && !isAboutOrders(move));
  return busy.length > 0 ? pick(random, busy) : moves.find(({ type }) => type === 'pass');
}

/** A match that legal moves have brought to the first moment at which the decider's view is `wanted`. */
export function stagedPlay(players, wanted, table = {}) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const random = createRandom(seed);
    const match = playMatch(players, seed, table);
    while (!match.store.getState().result) {
      const view = match.view(decider(match.view(null)));
      const moves = match.rules.moves(view);
      if (wanted(view, moves, match)) return match;
      match.play(busyMove(moves, random));
    }
  }
  throw new Error('No game came to the wanted moment.');
}
