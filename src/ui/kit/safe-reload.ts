// A game that no storage would take lives only in this page, so nothing closes the page unasked.

import { create } from 'zustand';
import { acceptLoss, gamesAtRisk } from '../../storage/saves/pending-writes';

/** The reload that waits for the player's answer, if one does. */
export const useHeldReload = create<{ readonly reload: (() => void) | null }>(() => ({
  reload: null,
}));

/** iOS has no `beforeunload`, so the page asks for itself before it reloads. */
export function reloadSafely(reload: () => void): void {
  if (gamesAtRisk.getState().length === 0) reload();
  else useHeldReload.setState({ reload });
}

export function cancelReload(): void {
  useHeldReload.setState({ reload: null });
}

export function reloadAnyway(): void {
  gamesAtRisk.getState().forEach(acceptLoss);
  useHeldReload.getState().reload?.();
}

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

// The listener is there only when it is needed, as it can keep a page out of the history's cache.
gamesAtRisk.subscribe((ids) => {
  if (ids.length > 0) addEventListener('beforeunload', askFirst);
  else removeEventListener('beforeunload', askFirst);
});
