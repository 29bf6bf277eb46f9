import * as v from 'valibot';
import { MEDALS_EACH, type ChallengeId, type Medals } from '../solo/challenges/order';
import { readItem } from './browser-storage';
import { persistedStore } from './persisted-store';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MEDALS_EACH));

/** One damaged entry costs no other, and the ids of a later release are kept. */
export const CHALLENGE_MEDALS = v.object({
  medals: v.fallback(v.record(v.string(), v.fallback(COUNT, 0)), {}),
});

export const challengeMedals = persistedStore('challenges', CHALLENGE_MEDALS);

export function bestOfBoth(one: Medals, other: Medals): Medals {
  const ids = Object.keys({ ...one, ...other });
  return Object.fromEntries(ids.map((id) => [id, Math.max(one[id] ?? 0, other[id] ?? 0)]));
}

/** Keeps the better of these medals and any won before. Answers false if storage refused them. */
export function recordMedals(id: ChallengeId, won: number): boolean {
  if (won === 0) return true;
  challengeMedals.setState(({ medals }) => ({ medals: bestOfBoth(medals, { [id]: won }) }));
  const stored = readItem('challenges');
  return v.is(CHALLENGE_MEDALS, stored) && (stored.medals?.[id] ?? 0) >= won;
}
