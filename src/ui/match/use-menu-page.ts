import { useState } from 'react';
import type { GameClient } from '../../match/client';
import { useWhenHidden } from './use-when-hidden';

/** The ways of leaving a game behind. */
export type Departure = 'restart' | 'leave';

/** `away` and `reopened` are pauses that nobody asked for, and say why. */
export type MenuPage = 'log' | 'rules' | Departure | 'pause' | 'away' | 'reopened';

/** The page of the menu that is open. While one is, a local game stands still. */
export function useMenuPage({ store }: GameClient) {
  const [page, setPage] = useState<MenuPage | null>(() => {
    const { towerAction: action, remote } = store.getState();
    return !remote && action?.resumed && action.motion.held && !action.hand ? 'reopened' : null;
  });

  useWhenHidden(() => {
    const { towerAction, pending, setup, remote } = store.getState();
    const next = pending[0]?.by;
    const goesOnByItself =
      towerAction || (typeof next === 'number' && setup.seats[next]!.player !== 'human');
    if (goesOnByItself && !remote) setPage((open) => open ?? 'away');
  });

  return [page, setPage] as const;
}
