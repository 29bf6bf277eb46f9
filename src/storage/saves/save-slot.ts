import { createStore, type StoreApi } from 'zustand/vanilla';
import { saveOf } from '../../files/save';
import type { Match } from '../../match/engine/match-state';
import { askForPersistentStorage } from '../persistent-storage';
import { dropPending, isOnlyInMemory, keepPending, readPending } from './pending-writes';
import { newSaveId, writeSave, type Entry, type StoredSave } from './saved-games';

/**
 * - `in-reserve`: IndexedDB is full or blocked, but localStorage has the game.
 * - `refused`: both are, so the game lasts only as long as the page.
 * - `overtaken`: another tab has played on.
 */
export type SaveStatus = 'stored' | 'in-reserve' | 'refused' | 'overtaken';

/** One tab's hold on one saved game. It never writes over what it has not seen. */
export interface SaveSlot {
  readonly id: string;
  /** How the last writing went. */
  readonly status: StoreApi<SaveStatus>;
  write(this: void, match: Match): Promise<void>;
  /** For a page that is hidden or about to go: keeps, at once, a writing that has not finished. */
  flush(): void;
  /** Whether it counts as a result: it ended on this device, and is no branch of another game. */
  endedHere(match: Match): boolean;
}

function statusAtOpening(id: string): SaveStatus {
  if (isOnlyInMemory(id)) return 'refused';
  return readPending(id) ? 'in-reserve' : 'stored';
}

/** `opened` is the entry which the game was read from, if it was. */
export function saveSlot(id = newSaveId(), opened?: Omit<StoredSave, 'save'>): SaveSlot {
  const status = createStore<SaveStatus>(() => statusAtOpening(id));
  const signature = `${newSaveId()}:`;
  const isSeen = (stamp: string) => opened?.stamps.includes(stamp) || stamp.startsWith(signature);
  let writings = 0;
  /** The stamps of the entries that IndexedDB may hold. */
  let stamps = opened?.stamps ?? [];
  /** The latest entry, until IndexedDB has taken it. */
  let unwritten: Entry | null = null;

  function endedHere({ setup, store }: Match): boolean {
    if (setup.branchedAt !== undefined) return false;
    if (store.getInitialState().result) return opened?.endedHere ?? false;
    return store.getState().result !== null;
  }

  async function write(match: Match): Promise<void> {
    const summary = {
      game: match.setup.game,
      seats: match.setup.seats.map(({ player, name, style }) => ({
        player,
        name,
        ...(style && { style }),
      })),
      finished: match.store.getState().result !== null,
      savedAt: Date.now(),
    };
    const stamp = `${signature}${writings++}`;
    const entry = { summary, save: saveOf(match), stamp, endedHere: endedHere(match) };
    unwritten = entry;
    stamps = [...stamps, stamp];
    try {
      const written = await writeSave(id, entry, isSeen);
      // A later writing speaks for this one.
      if (unwritten !== entry) return;
      unwritten = null;
      stamps = [stamp];
      const pending = readPending(id);
      if (pending && isSeen(pending.entry.stamp)) dropPending(id);
      status.setState(written ? 'stored' : 'overtaken');
    } catch {
      if (unwritten === entry) status.setState(keepInReserve(entry));
    } finally {
      void askForPersistentStorage();
    }
  }

  function keepInReserve(entry: Entry): SaveStatus {
    const pending = readPending(id);
    if (pending && !isSeen(pending.entry.stamp)) return 'overtaken';
    return keepPending(id, { entry, replaces: stamps }) ? 'in-reserve' : 'refused';
  }

  function flush(): void {
    if (unwritten) keepInReserve(unwritten);
  }

  return { id, status, write, flush, endedHere };
}
