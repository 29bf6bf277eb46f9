// The people whom a device knows, as plain data. Saves and results name a person by an id that
// never changes, so renaming, merging and deleting rewrite none of them.

import * as v from 'valibot';
import { isSameName, PERSON, soundEntries, type Person } from './person';

/** Someone who was merged `into` another, or deleted. It is kept so that no backup brings them back. */
const DEPARTURE = v.object({ id: v.string(), into: v.nullable(v.string()), at: v.number() });
type Departure = v.InferOutput<typeof DEPARTURE>;

export const HOUSEHOLD = v.object({
  version: v.fallback(v.number(), 1),
  people: v.optional(soundEntries(PERSON), []),
  departures: v.optional(soundEntries(DEPARTURE), []),
});
export type Household = v.InferOutput<typeof HOUSEHOLD>;

/** The id, and then each that it has been merged into. */
function mergesOf(departures: readonly Departure[], id: string): string[] {
  const ids = new Set([id]);
  for (const each of ids) ids.add(departures.find((gone) => gone.id === each)?.into ?? each);
  return [...ids];
}

/** Whoever has this id now, through any merges. `undefined` if they have been deleted. */
export function personWith({ people, departures }: Household, id: string): Person | undefined {
  const current = mergesOf(departures, id).at(-1);
  return people.find((person) => person.id === current);
}

export function personNamed({ people }: Household, name: string): Person | undefined {
  return people.find((person) => isSameName(person.name, name));
}

/** Each person leaves once. If two devices merged a pair in opposite ways, the earlier way holds. */
function reconciled(departures: readonly Departure[]): Departure[] {
  const kept: Departure[] = [];
  for (const gone of departures.toSorted((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))) {
    const isCircular = gone.into !== null && mergesOf(kept, gone.into).includes(gone.id);
    if (!isCircular && !kept.some(({ id }) => id === gone.id)) kept.push(gone);
  }
  return kept;
}

export function withDepartures(household: Household, added: readonly Departure[]): Household {
  const departures = reconciled([...household.departures, ...added]);
  const people = household.people.filter(({ id }) => !departures.some((gone) => gone.id === id));
  return { ...household, people, departures };
}

/** The hand has a time of its own, so a game on one device does not undo a new name on another. */
function latestOf(here: Person, there: Person): Person {
  const { releases, learntAt } = there.learntAt > here.learntAt ? there : here;
  return { ...(there.changedAt > here.changedAt ? there : here), releases, learntAt };
}

/** The people of both, but for anyone who has left either. */
export function mergeHouseholds(here: Household, there: Household): Household {
  const people = new Map(here.people.map((person) => [person.id, person]));
  for (const person of there.people) {
    people.set(person.id, latestOf(people.get(person.id) ?? person, person));
  }
  return withDepartures({ ...here, people: [...people.values()] }, there.departures);
}
