import { useEffect } from 'react';
import { useStore } from 'zustand';
import { settings } from '../../storage/settings';
import type { PlayedGame } from './sitting';

/** Has the host keep the bots playing. A bot's bug is thrown to the nearest error boundary. */
export function useAutoplay({ client, local }: PlayedGame, paused: boolean): void {
  const speed = useStore(settings, (chosen) => chosen.speed);
  const failure = useStore(client.store, (state) => state.failure);

  useEffect(() => local?.rest, [local]);
  useEffect(() => {
    client.setSpeed(paused ? null : speed);
    return () => client.setSpeed(null);
  }, [client, speed, paused]);

  if (failure !== null) throw new Error(failure);
}
