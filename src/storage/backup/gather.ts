import { entries } from 'idb-keyval';
import type { Backup, BackupEntry } from '../../files/backup';
import { database, OLD_ITEM_NAMES, readItem } from '../browser-storage';
import { allPending } from '../saves/pending-writes';
import { summaryOf } from '../saves/save-summaries';
import { finishPendingWrites } from '../saves/saved-games';
import { BACKED_UP_DATABASES, BACKED_UP_ITEMS, type BackedUpDatabase } from './merge-rules';

/** Unfinished games and then the latest, so that a full file leaves out the oldest finished ones. */
function mostWantedFirst(saves: ReadonlyMap<string, unknown>): BackupEntry[] {
  return [...saves]
    .map(([id, value]) => ({ id, value, finished: true, savedAt: 0, ...summaryOf(value) }))
    .toSorted((a, b) => Number(a.finished) - Number(b.finished) || b.savedAt - a.savedAt)
    .map(({ id, value }) => ({ id, value }));
}

/** All that this browser keeps. `complete` is false if some of its storage could not be read. */
export async function gatherBackup(now: Date): Promise<{ backup: Backup; complete: boolean }> {
  await finishPendingWrites();
  let complete = true;
  const lists = {} as Record<BackedUpDatabase, BackupEntry[]>;
  for (const name of BACKED_UP_DATABASES) {
    const rows = await entries<string, unknown>(database(name)).catch(() => null);
    complete &&= rows !== null;
    lists[name] = (rows ?? []).map(([id, value]) => ({ id, value }));
  }

  const saves = new Map(lists.saves.map(({ id, value }) => [id, value]));
  for (const [id, { entry }] of allPending()) saves.set(id, entry);
  // The old items are still here if nothing has needed them yet, or if storage is full.
  const choices = [...BACKED_UP_ITEMS, ...OLD_ITEM_NAMES]
    .map((id) => ({ id, value: readItem(id) }))
    .filter(({ value }) => value !== undefined);
  const backup = { madeAt: now.toISOString(), ...lists, saves: mostWantedFirst(saves), choices };
  return { backup, complete };
}
