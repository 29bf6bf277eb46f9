import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import type { KeptGame } from '../../storage/saves/local-game';
import type { SaveStatus } from '../../storage/saves/save-slot';

const NOTHING_TO_KEEP = createStore<SaveStatus>(() => 'stored');

/** Also flushes the save when the page is hidden: a phone may close it with no further event. */
export function useSaveStatus(save: KeptGame | null): SaveStatus {
  const status = useStore(save?.status ?? NOTHING_TO_KEEP);

  useEffect(() => {
    if (!save) return undefined;
    const flush = () => save.flush();
    addEventListener('pagehide', flush);
    document.addEventListener('visibilitychange', flush);
    return () => {
      removeEventListener('pagehide', flush);
      document.removeEventListener('visibilitychange', flush);
    };
  }, [save]);

  return status;
}
