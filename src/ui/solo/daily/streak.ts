import { dailyOfSave, dayAfter, type Day } from '../../../solo/daily';
import type { SoloResult } from '../../../storage/results';

/**
 * Days in a row whose game was finished. Today does not break it while it can be played, and a game
 * that was begun after its day does not mend it.
 */
export function streak(results: readonly SoloResult[], today: Day): number {
  const finished = new Set(
    results.filter(({ late }) => !late).map(({ id }) => dailyOfSave(id)?.day),
  );
  let days = finished.has(today) ? 1 : 0;
  for (let day = dayAfter(today, -1); finished.has(day); day = dayAfter(day, -1)) days++;
  return days;
}
