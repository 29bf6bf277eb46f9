import { createStore, type StoreApi } from 'zustand/vanilla';
import { saveOf } from '../files/save';
import type { Match } from '../match/match-state';
import { newSaveId, writeSave } from './saved-games';

/** `refused`: storage is full or blocked. `overtaken`: another tab has played on. */
export type SaveStatus = 'stored' | 'refused' | 'overtaken';

/** One tab's hold on one saved game. It never writes over what it has not seen. */
export interface SaveSlot {
  readonly id: string;
  /** How the last writing went. */
  readonly status: StoreApi<SaveStatus>;
  write(match: Match): Promise<void>;
}

/** `openedStamp` is that of the entry which the game was read from, if it was. */
export function saveSlot(id = newSaveId(), openedStamp?: string): SaveSlot {
  const status = createStore<SaveStatus>(() => 'stored');
  const signature = `${newSaveId()}:`;
  const isSeen = (stamp: string) => stamp === openedStamp || stamp.startsWith(signature);
  let writings = 0;

  async function write(match: Match): Promise<void> {
    const summary = {
      game: match.setup.game,
      seats: match.setup.seats.map(({ player, name }) => ({ player, name })),
      finished: match.store.getState().result !== null,
      savedAt: Date.now(),
    };
    const entry = { summary, save: saveOf(match), stamp: `${signature}${writings++}` };
    try {
      status.setState((await writeSave(id, entry, isSeen)) ? 'stored' : 'overtaken');
    } catch {
      status.setState('refused');
    }
  }

  return { id, status, write };
}

/** Stores the game whenever it changes, until the returned function is called. */
export function autosave(slot: SaveSlot, match: Match): () => void {
  return match.store.subscribe((now, before) => {
    const handMoved =
      now.handwork !== before.handwork && now.handwork.length + before.handwork.length > 0;
    if (now.moves !== before.moves || handMoved) void slot.write(match);
  });
}
