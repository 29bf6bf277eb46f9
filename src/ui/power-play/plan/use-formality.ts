import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../../match/match-state';
import type { PlayMove } from '../../../rules/power-play/move';
import type { PlayTypes } from '../../../rules/power-play/types';
import { PAUSE_MS, SMALL_STEP } from '../../../store/bot-seats';
import { settings } from '../../../store/settings';
import { pausesBefore } from '../pace';

/** Makes a person's move for them, in the time that a bot would take over it. */
export function useFormality(match: Match<PlayTypes>, move: PlayMove | null): void {
  const speed = useStore(settings, (chosen) => chosen.speed);

  useEffect(() => {
    if (!move) return undefined;
    const pauses = Math.max(SMALL_STEP, pausesBefore(move, match.log(null)));
    const timer = setTimeout(() => match.play(move), PAUSE_MS[speed] * pauses);
    return () => clearTimeout(timer);
  }, [match, move, speed]);
}
