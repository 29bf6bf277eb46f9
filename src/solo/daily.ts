import type { GameId } from '../games/catalogue';
import { seatFor } from '../match/seat';
import type { MatchSetup } from '../match/setup';
import { PRESETS } from '../physics/presets';
import { deriveSeed } from '../rules/core/random';

/** A date of the calendar, such as `2026-03-09`. */
export type Day = string;

/** Not the whole catalogue: a new game on the shelf must not change a day's challenge. */
const GAMES: readonly GameId[] = ['power-failure', 'power-on'];
const MILLISECONDS_A_DAY = 86_400_000;

/** The day by this device's own clock and time zone. */
export function dayOf(moment: Date): Day {
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

export function dayBefore(day: Day): Day {
  return new Date(Date.parse(day) - MILLISECONDS_A_DAY).toISOString().slice(0, 10);
}

/** The deal, the first player and the hand's sway all come from the seed, and that from the day. */
export function dailySetup(day: Day): MatchSetup {
  const number = Date.parse(day) / MILLISECONDS_A_DAY;
  return {
    game: GAMES.at(number % GAMES.length)!,
    seats: [seatFor('human'), seatFor('regular')],
    preset: PRESETS.standard,
    seed: deriveSeed(number),
  };
}

/** Each day has one save, so its challenge is carried on and never dealt twice. */
export function dailySaveId(day: Day): string {
  return `daily-${day}`;
}

/** `null` if the save is not a daily challenge. */
export function dayOfSave(id: string): Day | null {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? null;
}
