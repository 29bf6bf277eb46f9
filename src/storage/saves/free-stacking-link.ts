// `?stack&shape=cube&preset=harder` opens the one-seat form of the game that has one.

import { CATALOGUE, GAME_IDS } from '../../games/catalogue';
import { seatFor } from '../../match/seat';
import { shapeOf, type TableSetup } from '../../match/setup';
import { PRESET_NAMES, PRESETS } from '../../physics/presets';

/** The standard hexagons stand in for whatever the link does not name. */
export function freeStackingTable(query: string): TableSetup {
  const params = new URLSearchParams(query);
  const shape = params.get('shape') === 'cube' ? 'cube' : 'hex';
  const name = PRESET_NAMES.find((one) => one === params.get('preset') && PRESETS[one][shape]);
  const game = GAME_IDS.find((id) => CATALOGUE[id].fewestSeats === 1)!;
  return {
    game,
    seats: [seatFor('human')],
    preset: PRESETS[name ?? 'standard'],
    choices: { [CATALOGUE[game].shapeKey!]: shape },
  };
}

/** A link that names no tower carries on with any. A bot's game is not carried on. */
export function carriesOn(query: string, begun: TableSetup): boolean {
  if (begun.seats[0]!.player !== 'human') return false;
  const params = new URLSearchParams(query);
  if (!params.has('shape') && !params.has('preset')) return true;
  const wanted = freeStackingTable(query);
  return shapeOf(wanted) === shapeOf(begun) && wanted.preset.name === begun.preset.name;
}
