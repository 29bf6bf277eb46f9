import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import type { GameClient } from '../../match/client';

type TakeBack = (() => void) | null;

/** One table is on show at a time. */
const unconfirmed = createStore<{ takeBack: TakeBack }>(() => ({ takeBack: null }));

/**
 * Offers Undo what the player has picked at a table and not yet confirmed, which it then takes back
 * before any move. `null` while nothing is picked.
 */
export function useUndoOfPick(takeBack: TakeBack): void {
  useEffect(() => {
    unconfirmed.setState({ takeBack });
    return () => unconfirmed.setState({ takeBack: null });
  }, [takeBack]);
}

/** Takes back the player's last step, be it a pick or a move. `null` if there is none. */
export function useUndo(client: GameClient): TakeBack {
  const takeBack = useStore(unconfirmed, (state) => state.takeBack);
  const hasMove = useStore(client.store, ({ canUndo }) => canUndo);
  return takeBack ?? (hasMove ? client.undo : null);
}
