import { useEffect, useState } from 'react';
import { dailySaveId, dayOf, type Daily, type Day } from '../../solo/daily';
import {
  listResults,
  listTowerResults,
  type SoloResult,
  type TowerResult,
} from '../../storage/results';

const CLOCK_MILLISECONDS = 10_000;

export interface Progress {
  /** It turns over at midnight, on a screen that was left open. */
  readonly today: Day;
  readonly games: readonly SoloResult[];
  readonly towers: readonly TowerResult[];
}

export function dailyResult({ games, towers }: Omit<Progress, 'today'>, daily: Daily) {
  const wanted = dailySaveId(daily);
  return [...games, ...towers].find(({ id }) => id === wanted);
}

/**
 * How playing alone has gone, or `null` until that has been read. It is read again when `changed`
 * does, as after a backup is restored.
 */
export function useProgress(changed?: unknown): Progress | null {
  const [results, setResults] = useState<Omit<Progress, 'today'> | null>(null);
  const [today, setToday] = useState(() => dayOf(new Date()));

  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), CLOCK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    // Blocked storage holds no results. The warning comes when there is one to lose.
    Promise.all([listResults(), listTowerResults()]).then(
      ([games, towers]) => setResults({ games, towers }),
      () => setResults({ games: [], towers: [] }),
    );
  }, [changed]);

  return results && { ...results, today };
}
