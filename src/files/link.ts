import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue';
import { faults } from '../input/faults';
import { faultAt, InputError, quote, within } from '../input/input-error';
import { meantBy } from '../input/misspelling';
import type { Player } from '../match/setup';
import { PRESET_NAMES, PRESETS, type PresetName } from '../physics/presets';
import { areFactionsFor, FACTION_IDS, type FactionId } from '../rules/power-play/faction-ids';
import { LARGEST_SEED, readChoice, readSeats, readWholeNumber } from './choices';

export interface GameLink {
  readonly game: GameId;
  readonly seats: readonly Player[];
  readonly preset: PresetName;
  /** `null` leaves the deal to chance. */
  readonly seed: number | null;
  /** By seat, in Power Play. `null` is drawn by lot. */
  readonly factions?: readonly (FactionId | null)[];
}

function readPreset(text: string, game: GameId): PresetName {
  const name = readChoice(text, PRESET_NAMES);
  const { shape } = CATALOGUE[game];
  if (!shape || PRESETS[name][shape]) return name;
  throw new InputError(faults.link.noShape(quote(name), shape, game));
}

function readFactions(text: string, game: GameId, seats: number): (FactionId | null)[] {
  if (game !== 'power-play') throw new InputError(faults.choice.noFactions(game));
  const factions = text
    .split(',')
    .map((name) => readChoice(name, [...FACTION_IDS, 'any'] as const))
    .map((name) => (name === 'any' ? null : name));
  if (areFactionsFor(seats, factions)) return factions;
  throw new InputError(faults.choice.factionEach(seats, quote('any')));
}

const KEYS = ['game', 'seats', 'preset', 'seed', 'factions'];

const placeOf = (key: string) => faults.link.key(quote(key));

/** Mailers add keys of their own, so only a near miss for one of ours is refused. */
function checkKeys(params: URLSearchParams): void {
  for (const key of params.keys()) {
    const meant = meantBy(key, KEYS, 1);
    if (meant && meant !== key) throw faultAt(placeOf(key), faults.link.misspelt(quote(meant)));
    if (meant && new Set(params.getAll(key)).size > 1)
      throw faultAt(placeOf(key), faults.link.twice);
  }
}

/** Reads `?game=...&seats=...&preset=...&seed=...`, or gives `null` if it names no game. */
export function parseGameLink(params: URLSearchParams): GameLink | null {
  const read = <T>(name: string, reader: (text: string) => T): T | null => {
    const text = params.get(name);
    return text === null ? null : within(placeOf(name), () => reader(text));
  };
  const game = read('game', (text) => readChoice(text, GAME_IDS));
  if (!game) return null;
  checkKeys(params);
  const seats = read('seats', (text) => readSeats(text, game)) ?? ['human', 'regular'];
  const factions = read('factions', (text) => readFactions(text, game, seats.length));
  return {
    game,
    seats,
    ...(factions && { factions }),
    preset: read('preset', (text) => readPreset(text, game)) ?? 'standard',
    seed: read('seed', (text) => readWholeNumber(text, 0, LARGEST_SEED)),
  };
}
