import { reactor99 } from '../../../../src/games/reactor-99/game';
import { createMatch } from '../../../../src/match/engine/match';
import { seatFor } from '../../../../src/match/seat';
import { PRESETS } from '../../../../src/physics/presets';
import { createRandom, pick } from '../../../../src/rules/core/random';

const NAMES = ['', 'Bartholomew', 'Chen Yu-Xuan'];
const MOST_SEEDS = 2000;

/** A match that legal moves have brought to the first moment at which the mover's view is `wanted`. */
export function stagedReactor(players, wanted) {
  const seats = players.map((player, seat) => seatFor(player, NAMES[seat]));
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const random = createRandom(seed);
    const setup = { game: 'reactor-99', seats, preset: PRESETS.standard, seed };
    const match = createMatch(reactor99, setup);
    while (!match.store.getState().result) {
      const view = match.view(match.view(null).turn.seat);
      if (wanted(view)) return match;
      match.play(pick(random, match.rules.moves(view)));
    }
  }
  throw new Error('No game came to the wanted moment.');
}

export const holds = ({ hand }, ...kinds) =>
  kinds.every((wanted) => hand.some(({ kind }) => kind === wanted));
