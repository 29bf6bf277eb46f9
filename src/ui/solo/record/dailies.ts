import { dayBefore, dayOfSave, type Day } from '../../../solo/daily';
import type { SoloResult } from '../../../storage/results';

export interface Daily {
  readonly day: Day;
  readonly result: SoloResult;
}

/** The latest first. */
export function dailiesAmong(results: readonly SoloResult[]): Daily[] {
  return results
    .flatMap((result) => {
      const day = dayOfSave(result.id);
      return day ? { day, result } : [];
    })
    .toSorted((a, b) => b.day.localeCompare(a.day));
}

/** Days in a row whose challenge was finished. Today does not break it while it can be played. */
export function streak(dailies: readonly Daily[], today: Day): number {
  const finished = new Set(dailies.map(({ day }) => day));
  let days = finished.has(today) ? 1 : 0;
  for (let day = dayBefore(today); finished.has(day); day = dayBefore(day)) days++;
  return days;
}
