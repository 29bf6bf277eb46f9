import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../../match/match-state';
import { playBotSeats } from '../../../store/bot-seats';
import { createThinker } from '../../../store/bot-thinker';
import { settings } from '../../../store/settings';
import type { GameScreen } from '../../parts/game-screen';

/** Keeps the bots playing. A bot that cannot move is thrown to the nearest error boundary. */
export function useBots(
  match: Match,
  { pausesBefore }: GameScreen,
  paused: boolean,
): { readonly workerCrashed: boolean } {
  const speed = useStore(settings, (chosen) => chosen.speed);
  const [workerCrashed, setWorkerCrashed] = useState(false);
  const [thinker] = useState(() => createThinker(() => setWorkerCrashed(true)));
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);

  useEffect(() => thinker.stop, [thinker]);

  useEffect(() => {
    if (paused) return undefined;
    const onFailure = (error: unknown) => setFailure({ error });
    return playBotSeats(match, { think: thinker.think, speed, pausesBefore, onFailure });
  }, [match, thinker, speed, pausesBefore, paused]);

  if (failure) throw failure.error;
  return { workerCrashed };
}
