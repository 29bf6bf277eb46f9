// A list of saves reads their summaries, which are copied to a database of their own. The saves'
// database keeps its released form: an upgrade would wait for every tab of that release to close.

import { delMany, entries, getMany, keys, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { BOT_LEVELS } from '../../games/bot';
import { CATALOGUE, GAME_IDS } from '../../games/catalogue';
import { database } from '../browser-storage';

/** Milliseconds since 1970. */
export const TIMESTAMP = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const SUMMARY = v.object({
  game: v.picklist(GAME_IDS),
  seats: v.array(
    v.object({
      player: v.picklist(['human', ...BOT_LEVELS]),
      name: v.string(),
      style: v.optional(v.string()),
    }),
  ),
  finished: v.boolean(),
  savedAt: TIMESTAMP,
  round: v.optional(v.number()),
});

/** Enough to list a save without loading its game's rules. */
export type SaveSummary = v.InferOutput<typeof SUMMARY>;

export interface SavedGame {
  readonly id: string;
  /** `null` if the entry is damaged. It is listed all the same, so that it can be deleted. */
  readonly summary: SaveSummary | null;
}

const WITH_SUMMARY = v.object({ summary: SUMMARY });

const WITH_STATE = v.object({ save: v.object({ record: v.object({ state: v.unknown() }) }) });
const WITH_ROUND = v.object({ round: v.number() });

const storedRound = (state: unknown) => (v.is(WITH_ROUND, state) ? state.round : undefined);

/** Of an entry in the saves' database, or `null` if it is damaged. */
export function summaryOf(entry: unknown): SaveSummary | null {
  if (!v.is(WITH_SUMMARY, entry)) return null;
  const { summary } = entry;
  if (!v.is(WITH_STATE, entry)) return summary;
  const { roundOf = storedRound } = CATALOGUE[summary.game];
  return { ...summary, round: roundOf(entry.save.record.state, summary.seats.length) };
}

export function latestFirst(games: readonly SavedGame[]): SavedGame[] {
  return games.toSorted((a, b) => (b.summary?.savedAt ?? 0) - (a.summary?.savedAt ?? 0));
}

const saves = database('saves');
const copies = database('summaries');

/** It never fails, as a summary that has no copy is read from its save. */
export async function copySummaries(games: readonly SavedGame[]): Promise<void> {
  const ids = games.map(({ id }) => id);
  const rows = games.map(({ id, summary }): [string, unknown] => [id, summary]);
  await setMany(rows, copies).catch(() => forgetSummaries(ids));
}

export async function forgetSummaries(ids: string[]): Promise<void> {
  if (ids.length > 0) await delMany(ids, copies).catch(() => {});
}

/** A tab of the first release plays on without copying, so the latest few are read from their saves. */
const GAMES_READ_AFRESH = 3;

export async function readSummaries(): Promise<SavedGame[]> {
  const [ids, rows] = await Promise.all([
    keys<string>(saves),
    entries<string, unknown>(copies).catch(() => []),
  ]);
  const copied = new Map(rows);
  const games = ids.map((id) => {
    const summary = copied.get(id);
    copied.delete(id);
    return { id, summary: v.is(SUMMARY, summary) ? summary : null };
  });
  await forgetSummaries([...copied.keys()]);

  const inPlay = latestFirst(games).filter(({ summary }) => summary?.finished === false);
  const doubtful = [
    ...games.filter(({ summary }) => !summary),
    ...inPlay.slice(0, GAMES_READ_AFRESH),
  ].map(({ id }) => id);
  const whole = await getMany<unknown>(doubtful, saves);
  const fresh = doubtful.map((id, index) => ({ id, summary: summaryOf(whole[index]) }));
  await copySummaries(fresh);
  return withReplacements(games, fresh);
}

/** Each of `replacements` is added, or takes the place of the game that has its id. */
export function withReplacements(
  games: readonly SavedGame[],
  replacements: readonly SavedGame[],
): SavedGame[] {
  return latestFirst([
    ...new Map([...games, ...replacements].map((game) => [game.id, game])).values(),
  ]);
}
