import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue';
import { faults } from '../input/faults';
import { faultAt, InputError, quote, within } from '../input/input-error';
import { meantBy } from '../input/misspelling';
import { LARGEST_SEED, readChoice, readWholeNumber } from '../input/typed-values';
import { shapeOf, type Choices, type SeatSetup } from '../match/setup';
import { PRESET_NAMES, PRESETS, type PresetName } from '../physics/presets';
import { readSeats } from './seats';

interface GameLink {
  readonly game: GameId;
  readonly seats: readonly SeatSetup[];
  readonly preset: PresetName;
  /** `null` leaves the deal to chance. */
  readonly seed: number | null;
  readonly choices?: Choices;
}

function readPreset(text: string, game: GameId, choices: Choices): PresetName {
  const name = readChoice(text, PRESET_NAMES);
  const shape = shapeOf({ game, choices });
  if (!shape || PRESETS[name][shape]) return name;
  throw new InputError(faults.link.noShape(quote(name), shape, game));
}

export function readOwnChoice(text: string, game: GameId, key: string, seats: number): unknown {
  const choice = CATALOGUE[game].choices?.[key];
  if (!choice?.fromLink) throw new InputError(faults.choice.notOffered(game, key));
  return choice.fromLink(text, seats);
}

/** Of every game, so that one which is given to the wrong game is refused, and not ignored. */
const OWN_KEYS = Object.values(CATALOGUE).flatMap(({ choices = {} }) =>
  Object.keys(choices).filter((key) => choices[key]!.fromLink),
);

const KEYS = ['game', 'seats', 'preset', 'seed', ...OWN_KEYS];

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
  const seats = read('seats', (text) => readSeats(text, game)) ?? readSeats('human,regular', game);
  const choices = OWN_KEYS.filter((key) => params.has(key)).map((key) => [
    key,
    read(key, (text) => readOwnChoice(text, game, key, seats.length)),
  ]);
  return {
    game,
    seats,
    ...(choices.length > 0 && { choices: Object.fromEntries(choices) }),
    preset:
      read('preset', (text) => readPreset(text, game, Object.fromEntries(choices))) ?? 'standard',
    seed: read('seed', (text) => readWholeNumber(text, 0, LARGEST_SEED)),
  };
}
