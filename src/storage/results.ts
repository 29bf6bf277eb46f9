import { entries, update } from 'idb-keyval';
import * as v from 'valibot';
import { BOT_LEVELS } from '../games/bot';
import { GAME_IDS } from '../games/catalogue';
import { database } from './browser-storage';

export const RESULT_VERSION = 1;

const SOLO_RESULT = v.object({
  version: v.literal(RESULT_VERSION),
  /** That of the game's save. */
  id: v.string(),
  game: v.picklist(GAME_IDS),
  /** The strongest first. */
  opponents: v.array(v.picklist(BOT_LEVELS)),
  preset: v.object({ name: v.string(), builtIn: v.boolean() }),
  outcome: v.picklist(['won', 'shared', 'lost']),
  score: v.number(),
  bestRivalScore: v.number(),
  /** With a hint, a simulated hand or a handicap. The first release did not note it. */
  helped: v.optional(v.literal(true)),
  /** The id of a daily game's twist, which its rematches keep. */
  twist: v.optional(v.string()),
  quick: v.optional(v.literal(true)),
  /** A daily game that was begun after its day. */
  late: v.optional(v.literal(true)),
});

const TOWER_RESULT = v.object({
  ...v.pick(SOLO_RESULT, ['version', 'id', 'helped', 'late']).entries,
  /** The blocks that stood, `of` those that there were to stack. */
  stacked: v.number(),
  of: v.number(),
});

/** How one person did against bots. It outlives the game's save. */
export type SoloResult = v.InferOutput<typeof SOLO_RESULT>;

/** The one try at a daily tower. */
export type TowerResult = v.InferOutput<typeof TOWER_RESULT>;

const results = database('results');

/** A game's first result is the one that counts, however often it is reopened or replayed. */
export async function recordResult(result: SoloResult | TowerResult): Promise<void> {
  await update<unknown>(result.id, (earlier) => earlier ?? result, results);
}

/** Entries that are damaged, or from a newer version, are passed over and left as they are. */
async function listOf<Entry extends object>(schema: v.GenericSchema<Entry>): Promise<Entry[]> {
  const stored = await entries<string, unknown>(results);
  // A backup stores a game's second result under another key, which makes it no daily.
  return stored.flatMap(([id, entry]) => (v.is(schema, entry) ? { ...entry, id } : []));
}

export const listResults = () => listOf(SOLO_RESULT);

export const listTowerResults = () => listOf(TOWER_RESULT);

export function winsAmong(results: readonly SoloResult[]): number {
  return results.filter(({ outcome }) => outcome === 'won').length;
}
