import { useEventListener } from '@react-hookz/web';
import { createStore, useStore } from 'zustand';
import type { SaveHandle } from '../../storage/saves/local-game';
import type { SaveStatus } from '../../storage/saves/save-slot';

const NOTHING_TO_KEEP = createStore<SaveStatus>(() => 'stored');

/** Also flushes the save when the page is hidden: a phone may close it with no further event. */
export function useSaveStatus(save: SaveHandle | null): SaveStatus {
  useEventListener(window, 'pagehide', () => save?.flush());
  useEventListener(document, 'visibilitychange', () => save?.flush());
  return useStore(save?.status ?? NOTHING_TO_KEEP);
}
