// Unless its storage is persistent, a browser may clear a site: when it runs short of room, or in
// Safari after seven days of use without a visit. Plain http has no persistent storage.

import { keys } from 'idb-keyval';
import * as v from 'valibot';
import { database, DATABASE_NAMES } from './browser-storage';
import { persistedStore } from './persisted-store';
import { allPending } from './saves/pending-writes';
import { TIMESTAMP } from './saves/save-summaries';

export const lastBackup = persistedStore(
  'last-backup',
  v.object({ madeAt: v.fallback(v.nullable(TIMESTAMP), null) }),
);

let asked: Promise<boolean> | undefined;

/** Firefox puts the question to the player, so ask only when there is something to lose. */
export function askForPersistentStorage(): Promise<boolean> {
  return (asked ??=
    globalThis.navigator?.storage?.persist?.().catch(() => false) ?? Promise.resolve(false));
}

/** Whether the browser holds any games, results or files. */
export async function holdsAnything(): Promise<boolean> {
  // Blocked storage holds nothing.
  const ids = await Promise.all(DATABASE_NAMES.map((name) => keys(database(name)).catch(() => [])));
  return ids.flat().length + allPending().length > 0;
}
