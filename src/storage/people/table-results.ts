import { update, values } from 'idb-keyval';
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { GAME_IDS } from '../../games/catalogue';
import { database } from '../browser-storage';

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const SHOWING = v.object({
  /** Their id at the time. */
  person: v.string(),
  /** How many seats finished ahead of theirs. */
  behind: COUNT,
  won: v.boolean(),
  /** The blocks that they placed, those of them that fell, and the highest that stood. */
  blocks: COUNT,
  collapses: COUNT,
  tallest: COUNT,
});

const TABLE_RESULT = v.object({
  version: v.literal(1),
  game: v.picklist(GAME_IDS),
  at: v.number(),
  /** More than one seat was no bot's. */
  inCompany: v.boolean(),
  /** Guests and bots have none. */
  showings: v.array(SHOWING),
});

export type Showing = v.InferOutput<typeof SHOWING>;

/** How the people at one game did. It outlives the game's save, and holds no name. */
export type TableResult = v.InferOutput<typeof TABLE_RESULT>;

const stored = database('standings');

/** The oldest first, or `null` until `readTableResults` has been called. */
export const tableResults = createStore<readonly TableResult[] | null>(() => null);

/** Entries that are damaged, or from a newer version, are passed over and left as they are. */
export async function readTableResults(): Promise<void> {
  // Blocked storage holds none. The warning comes when there is one to lose.
  const entries = await values<unknown>(stored).catch((): unknown[] => []);
  const results = entries.filter((entry) => v.is(TABLE_RESULT, entry));
  tableResults.setState(
    results.toSorted((a, b) => a.at - b.at),
    true,
  );
}

/** When the game ended, or never if the entry is damaged. */
export const endedAt = (entry: unknown) => (v.is(TABLE_RESULT, entry) ? entry.at : Infinity);

/** A game's first result is the one that counts, however often it is reopened or replayed. */
export async function recordTableResult(id: string, result: TableResult): Promise<void> {
  await update<unknown>(id, (earlier) => earlier ?? result, stored);
  await readTableResults();
}
