import { powerGrid } from '../../../../src/games/power-grid/game';
import { createMatch } from '../../../../src/match/engine/match';
import { seatFor } from '../../../../src/match/seat';
import { PRESETS } from '../../../../src/physics/presets';
import { createRandom } from '../../../../src/rules/core/random';

const NAMES = ['', 'Bartholomew', 'Chen Yu-Xuan'];
const MOST_SEEDS = 50;

/** A match that the regular bot has played up to the first moment at which the mover's view is `wanted`. */
export function stagedGrid(players, wanted) {
  const seats = players.map((player, seat) => seatFor(player, NAMES[seat]));
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const random = createRandom(seed);
    const setup = { game: 'power-grid', seats, preset: PRESETS.standard, seed };
    const match = createMatch(powerGrid, setup);
    while (!match.store.getState().result) {
      const seat = match.store.getState().pending[0].by;
      const view = match.view(seat);
      if (wanted(view)) return match;
      match.play(powerGrid.bot('regular')({ view, seen: match.log(seat) }, random));
    }
  }
  throw new Error('No game came to the wanted moment.');
}

/** The first seat is to decide in this phase. */
export const deciding = (name, view) => view.viewer === 0 && view.phase.name === name;
