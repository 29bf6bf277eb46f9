import { useCallback, useEffect, useState } from 'react';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { listPendingSaves, listSaves } from '../../storage/saves/saved-games';

export interface Saves {
  readonly games: readonly SavedGame[];
  /** Only when it is `read` does an empty list mean that nothing is saved. */
  readonly state: 'reading' | 'read' | 'blocked';
}

/** The saved games, and a function that reads them again. */
export function useSaves(): [Saves, () => void] {
  const [saves, setSaves] = useState<Saves>({ games: [], state: 'reading' });
  const refresh = useCallback(() => {
    listSaves().then(
      (games) => setSaves({ games, state: 'read' }),
      () => setSaves({ games: listPendingSaves(), state: 'blocked' }),
    );
  }, []);
  useEffect(refresh, [refresh]);
  return [saves, refresh];
}
