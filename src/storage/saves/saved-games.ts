import { del, get, update } from 'idb-keyval';
import * as v from 'valibot';
import { database } from '../browser-storage';
import { allPending, dropPending, readPending } from './pending-writes';
import {
  copySummaries,
  forgetSummaries,
  latestFirst,
  readSummaries,
  summaryOf,
  withReplacements,
  type SavedGame,
  type SaveSummary,
} from './save-summaries';

const saves = database('saves');

/** `crypto.randomUUID` is withheld from pages served over plain http. */
export function newSaveId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}

export interface Entry {
  readonly summary: SaveSummary;
  readonly save: unknown;
  /** Tells one writing of the entry from every other. */
  readonly stamp: string;
  /** Its last move was made on this device. A game that came finished may be anybody's. */
  readonly endedHere: boolean;
}

export interface StoredSave extends Pick<Entry, 'save' | 'endedHere'> {
  /** Its own stamp, after those of any entries that it has yet to replace. */
  readonly stamps: readonly string[];
}

export function stampOf(entry: unknown): string {
  return v.is(v.object({ stamp: v.string() }), entry) ? entry.stamp : '';
}

export function saveIn(entry: unknown): unknown {
  return v.is(v.object({ save: v.unknown() }), entry) ? entry.save : entry;
}

/** Looks at the stamp and writes in one transaction. Answers false if it left the entry alone. */
export async function writeSave(
  id: string,
  entry: unknown,
  mayReplace: (stamp: string) => boolean,
): Promise<boolean> {
  let written = false;
  await update<unknown>(
    id,
    (stored) => {
      written = stored === undefined || mayReplace(stampOf(stored));
      return written ? entry : stored;
    },
    saves,
  );
  if (written) await copySummaries([{ id, summary: summaryOf(entry) }]);
  return written;
}

/** If another tab has played on meanwhile, the pending game is kept beside that one. */
async function finishWrite(id: string): Promise<void> {
  const pending = readPending(id);
  if (!pending) return;
  const { entry, replaces } = pending;
  const isStillPending = () => readPending(id)?.entry.stamp === entry.stamp;
  try {
    const written = await writeSave(id, entry, (stamp) =>
      [...replaces, entry.stamp].includes(stamp),
    );
    if (!written && isStillPending()) await writeSave(`${id}~${entry.stamp}`, entry, () => true);
    if (isStillPending()) dropPending(id);
  } catch {
    // IndexedDB still refuses it, so it goes on waiting.
  }
}

export async function finishPendingWrites(): Promise<void> {
  await Promise.all(allPending().map(([id]) => finishWrite(id)));
}

/** The save as it was stored, unchecked, or `null` if there is no entry. */
export async function readSave(id: string): Promise<StoredSave | null> {
  await finishWrite(id);
  const pending = readPending(id);
  const entry = pending?.entry ?? (await get<unknown>(id, saves));
  if (entry === undefined) return null;
  if (!pending) await copySummaries([{ id, summary: summaryOf(entry) }]);
  return {
    save: saveIn(entry),
    stamps: [...(pending?.replaces ?? []), stampOf(entry)],
    endedHere: v.is(v.object({ endedHere: v.literal(true) }), entry),
  };
}

export async function deleteSave(id: string): Promise<void> {
  dropPending(id);
  await del(id, saves);
  await forgetSummaries([id]);
}

/** The games that can be listed even when IndexedDB cannot be read. */
export function listPendingSaves(): SavedGame[] {
  return latestFirst(allPending().map(([id, { entry }]) => ({ id, summary: summaryOf(entry) })));
}

/** The latest first. */
export async function listSaves(): Promise<SavedGame[]> {
  await finishPendingWrites();
  return withReplacements(await readSummaries(), listPendingSaves());
}
