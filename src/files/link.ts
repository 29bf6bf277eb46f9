import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue';
import type { Player } from '../match/setup';
import { PRESET_NAMES, PRESETS, type PresetName } from '../physics/presets';
import { LARGEST_SEED, readChoice, readSeats, readWholeNumber } from './choices';
import { InputError, quote, within } from './input-error';

export interface GameLink {
  readonly game: GameId;
  readonly seats: readonly Player[];
  readonly preset: PresetName;
  /** `null` leaves the deal to chance. */
  readonly seed: number | null;
}

function readPreset(text: string, game: GameId): PresetName {
  const name = readChoice(text, PRESET_NAMES);
  const { shape } = CATALOGUE[game];
  if (!shape || PRESETS[name][shape]) return name;
  throw new InputError(`${quote(name)} has no settings for the ${shape} blocks of ${game}`);
}

/** Reads `?game=...&seats=...&preset=...&seed=...`, or gives `null` if it names no game. */
export function parseGameLink(params: URLSearchParams): GameLink | null {
  const read = <T>(name: string, reader: (text: string) => T): T | null => {
    const text = params.get(name);
    return text === null ? null : within(`The link's "${name}"`, () => reader(text));
  };
  const game = read('game', (text) => readChoice(text, GAME_IDS));
  if (!game) return null;
  return {
    game,
    seats: read('seats', (text) => readSeats(text, game)) ?? ['human', 'regular'],
    preset: read('preset', (text) => readPreset(text, game)) ?? 'standard',
    seed: read('seed', (text) => readWholeNumber(text, 0, LARGEST_SEED)),
  };
}
