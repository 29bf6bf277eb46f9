import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { GameClient } from '../../match/client';
import type { LocalGame } from '../../storage/saves/local-game';

/** Adds a game to the solo record and the standings as soon as it is over. Answers false if that failed. */
export function useRecordedResult(client: GameClient, game: LocalGame | undefined): boolean {
  const save = game?.save;
  const result = useStore(client.store, (state) => state.result);
  const id = result && save?.endedHere() ? save.id : null;
  const [kept, setKept] = useState(true);

  useEffect(() => {
    if (id === null || !game) return;
    const [ended, file] = [game.client.store.getState(), game.toFile()];
    import('./record/result-of')
      .then(({ recordGame }) => recordGame(id, ended, file))
      .catch(() => setKept(false));
  }, [id, game]);

  return kept;
}
