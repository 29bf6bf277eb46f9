import * as v from 'valibot';
import type { StoreApi } from 'zustand/vanilla';
import { PRESET_FILE } from '../files/preset-file';
import { GAME_IDS, type GameId } from '../games/catalogue';
import { PRESET_NAMES } from '../physics/presets';
import { FACTION_IDS } from '../rules/power-play/faction-ids';
import { persistedStore } from './persisted-store';

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));
const OFF = v.fallback(v.boolean(), false);

const SET_UP = v.object({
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
  /** What the game's own fields ask. */
  options: v.fallback(
    v.object({
      regions: v.optional(v.pipe(v.array(INDEX), v.readonly())),
      openMoney: v.optional(v.boolean()),
      factions: v.optional(v.pipe(v.array(v.nullable(v.picklist(FACTION_IDS))), v.readonly())),
    }),
    {},
  ),
});
export type SetUpChoices = v.InferOutput<typeof SET_UP>;

/** Each game's set-up form as it was left, but for the seats, which all games share. */
export const setUps = Object.fromEntries(
  GAME_IDS.map((game) => [game, persistedStore(`set-up:${game}`, SET_UP)]),
) as Record<GameId, StoreApi<SetUpChoices>>;
