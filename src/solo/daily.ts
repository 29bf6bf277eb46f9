// What the shelf needs to know of the dailies. What each day holds is in daily-setups.ts.

/** A date of the calendar, such as `2026-03-09`. */
export type Day = string;

/** Each day has a game against a rival, and a tower with no cards. */
export const DAILY_KINDS = ['game', 'tower'] as const;

export interface Daily {
  readonly kind: (typeof DAILY_KINDS)[number];
  readonly day: Day;
}

const MILLISECONDS_A_DAY = 86_400_000;

/** The day by this device's own clock and time zone. */
export function dayOf(moment: Date): Day {
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/** Days since the start of 1970. */
export const numberOf = (day: Day) => Date.parse(day) / MILLISECONDS_A_DAY;

export function dayAfter(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * MILLISECONDS_A_DAY).toISOString().slice(0, 10);
}

/** A real date, with a number of 0 or more. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && numberOf(text) >= 0 && dayAfter(text, 0) === text;
}

/** Each daily has one save, so it is carried on and never dealt twice. Its result has the same id. */
export function dailySaveId({ kind, day }: Daily): string {
  return kind === 'game' ? `daily-${day}` : `daily-tower-${day}`;
}

/** `null` if the save is not a daily's. */
export function dailyOfSave(id: string): Daily | null {
  const [, tower, day] = /^daily-(tower-)?(.*)$/.exec(id) ?? [];
  return day && isDay(day) ? { kind: tower ? 'tower' : 'game', day } : null;
}
