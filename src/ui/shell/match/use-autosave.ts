import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import type { Match } from '../../../match/match-state';
import { autosave, type SaveSlot, type SaveStatus } from '../../../store/save-slot';

const NOTHING_TO_KEEP = createStore<SaveStatus>(() => 'stored');

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Keeps the game saved. While storage refuses it, the browser asks before it closes the page. */
export function useAutosave(save: SaveSlot | null, match: Match): SaveStatus {
  const status = useStore(save?.status ?? NOTHING_TO_KEEP);

  useEffect(() => (save ? autosave(save, match) : undefined), [save, match]);

  useEffect(() => {
    if (!save) return undefined;
    const part = () => save.part();
    addEventListener('pagehide', part);
    return () => removeEventListener('pagehide', part);
  }, [save]);

  useEffect(() => {
    if (status !== 'refused') return undefined;
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [status]);

  return status;
}
