// What can be done to a person. Those that answer give false if storage refused the change.

import * as v from 'valibot';
import { shallow } from 'zustand/shallow';
import type { PlayedRelease } from '../../hands/learn-hand';
import { freshLook } from '../../match/share-looks';
import { newSaveId } from '../saves/saved-games';
import { personNamed, personWith, withDepartures } from './household';
import {
  newPerson,
  NO_HELP,
  RELEASES,
  tidyName,
  type Help,
  type Person,
  type Profile,
} from './person';
import { rememberSeats, seating } from './seating';
import { household, keepHousehold } from './stores';

/** Someone who has been deleted meanwhile, perhaps in another tab, stays deleted. */
function change(id: string, changes: (person: Person) => Partial<Person>): boolean {
  const known = household.getState();
  const changed = personWith(known, id);
  const people = known.people.map((person) =>
    person === changed ? { ...person, ...changes(person) } : person,
  );
  return keepHousehold({ ...known, people });
}

export function blankProfile(): Profile {
  const looks = household.getState().people.map(({ look }) => look);
  return { name: '', look: freshLook(looks), help: NO_HELP };
}

export function addPerson(profile: Profile): boolean {
  const known = household.getState();
  const person = newPerson(newSaveId(), { ...profile, name: tidyName(profile.name) });
  return keepHousehold({ ...known, people: [...known.people, person] });
}

/** Adds them if nobody has the name, which must not be blank. */
export function personCalled(name: string, help = NO_HELP): Person {
  if (!personNamed(household.getState(), name)) addPerson({ ...blankProfile(), name, help });
  return personNamed(household.getState(), name)!;
}

export function editPerson(id: string, { name, look, help }: Profile): boolean {
  const now = Date.now();
  return change(id, (person) => ({
    name: tidyName(name),
    look,
    help,
    helpSince: shallow(help, person.help) ? person.helpSince : now,
    changedAt: now,
  }));
}

/** Even if nothing changes, their results from now on decide whether it is fair. */
export function setHelp(id: string, help: Partial<Help>): boolean {
  const now = Date.now();
  return change(id, (person) => ({
    help: { ...person.help, ...help },
    helpSince: now,
    changedAt: now,
  }));
}

/** Every save of theirs will carry these, and needs no more than four decimals. */
function rounded(releases: readonly PlayedRelease[]): unknown {
  return JSON.parse(JSON.stringify(releases), (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(4)) : value,
  );
}

export function learnFrom(id: string, releases: readonly PlayedRelease[]): boolean {
  return change(id, (person) => ({
    releases: v.parse(RELEASES, rounded([...person.releases, ...releases])),
    learntAt: Date.now(),
  }));
}

function depart(id: string, into: string | null): boolean {
  const kept = keepHousehold(withDepartures(household.getState(), [{ id, into, at: Date.now() }]));
  // The stored seats still have their name.
  rememberSeats(seating.getState());
  return kept;
}

/** Their results stay in the other people's counts of games and wins, under no name. */
export const deletePerson = (id: string) => depart(id, null);

/** The one who stays keeps their name, look and help, and has the results and the blocks of both. */
export function mergePeople(goes: Person, stays: Person): boolean {
  const [earlier, later] = goes.learntAt < stays.learntAt ? [goes, stays] : [stays, goes];
  const releases = v.parse(RELEASES, [...earlier.releases, ...later.releases]);
  change(stays.id, () => ({ releases, learntAt: Date.now() }));
  return depart(goes.id, stays.id);
}
