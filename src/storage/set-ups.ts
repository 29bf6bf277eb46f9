import * as v from 'valibot';
import type { StoreApi } from 'zustand/vanilla';
import { PRESET_FILE } from '../files/preset-file';
import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue';
import type { Choices } from '../match/setup';
import { PRESET_NAMES } from '../physics/presets';
import { persistedStore } from './persisted-store';

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const OFF = v.fallback(v.boolean(), false);

const COMMON = {
  openHands: OFF,
  choicesWait: OFF,
  /** The seat that starts, or `null` to draw lots. */
  first: v.fallback(v.nullable(INDEX), null),
  /** The name of a built-in preset, or the file of one's own. */
  preset: v.fallback(
    v.union([v.picklist(PRESET_NAMES), v.custom<object>((file) => v.is(PRESET_FILE, file))]),
    'standard',
  ),
  bumps: OFF,
  /** The id of one's own deck or map. */
  file: v.fallback(v.nullable(v.string()), null),
};

/** `options` are the game's own choices, but for its file. */
function schemaOf(game: GameId) {
  const own = Object.entries(CATALOGUE[game].choices ?? {}).map(
    ([key, { schema }]) => [key, v.optional(schema)] as const,
  );
  const options: v.GenericSchema<unknown, Choices> = v.object(Object.fromEntries(own));
  return v.object({ ...COMMON, options: v.fallback(options, {}) });
}
export type SetUpChoices = v.InferOutput<ReturnType<typeof schemaOf>>;

/** Each game's set-up form as it was left, but for the seats, which all games share. */
export const setUps = Object.fromEntries(
  GAME_IDS.map((game) => [game, persistedStore(`set-up:${game}`, schemaOf(game))]),
) as Record<GameId, StoreApi<SetUpChoices>>;
