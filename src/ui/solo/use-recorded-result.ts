import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { LocalGame } from '../../storage/saves/local-game';

/** Adds a solo game to the record as soon as it is over. Answers false if that failed. */
export function useRecordedResult({ client, save }: LocalGame): boolean {
  const result = useStore(client.store, (state) => state.result);
  const id = result && save?.endedHere() ? save.id : null;
  const [kept, setKept] = useState(true);

  useEffect(() => {
    if (id === null) return;
    const ended = client.store.getState();
    import('./record/result-of')
      .then(({ recordGame }) => recordGame(id, ended))
      .catch(() => setKept(false));
  }, [id, client]);

  return kept;
}
