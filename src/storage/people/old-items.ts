// Before there were people, a browser kept the Lab's handicaps by name, and the last table with
// its names and help. Backups of version 1 hold the same two items.

import * as v from 'valibot';
import { checksumOf } from '../../files/checksum';
import { HANDICAP_NAMES } from '../../hands/handicaps';
import { LONGEST_NAME } from '../../input/schema';
import { freshLook } from '../../match/share-looks';
import type { OldItemName } from '../browser-storage';
import { personNamed, withDepartures, type Household } from './household';
import {
  isBlank,
  isSameName,
  newPerson,
  NO_HELP,
  soundEntries,
  tidyName,
  type Help,
} from './person';
import { mayBeAPerson, SEATING } from './seat-choice';

const HANDICAPS = soundEntries(
  v.object({ name: v.string(), handicap: v.picklist(HANDICAP_NAMES) }),
);

const LAST_TABLE = v.object({ ...SEATING.entries, changedAt: v.fallback(v.number(), 0) });

/** It comes from the name, so one who has since been renamed or deleted is known again. */
const idFor = (name: string) => `old-${checksumOf(tidyName(name).toLowerCase())}`;

function adopt(household: Household, typed: string, help: Help): Household {
  const { people, departures } = household;
  const name = tidyName(typed).slice(0, LONGEST_NAME);
  const id = idFor(typed);
  if (isBlank(name) || [...people, ...departures].some((known) => known.id === id))
    return household;
  const namesake = personNamed(household, name);
  if (namesake) return withDepartures(household, [{ id, into: namesake.id, at: 0 }]);
  const look = freshLook(people.map((person) => person.look));
  return { ...household, people: [...people, newPerson(id, { name, look, help })] };
}

/**
 * The household with everyone whom the old items name, and their table, or `null` if they have none.
 * Those who are known already stay as they are.
 */
export function upgradeOldItems(read: (name: OldItemName) => unknown, known: Household) {
  const measured = v.parse(HANDICAPS, read('handicaps'));
  const table = v.parse(v.fallback(v.nullable(LAST_TABLE), null), read('last-table'));
  const seats = table?.seats ?? [];
  const named = seats.filter((seat) => mayBeAPerson(seat) && !isBlank(seat.name));

  let household = known;
  for (const { name, help } of named) {
    // The help that they played with counts for more than the Lab's advice.
    const advice = measured.find((entry) => isSameName(entry.name, name))?.handicap ?? 'none';
    const hadHelp = help.hand !== null || help.handicap !== 'none';
    household = adopt(household, name, hadHelp ? help : { ...help, handicap: advice });
  }
  for (const { name, handicap } of measured) {
    household = adopt(household, name, { ...NO_HELP, handicap });
  }

  const seated = seats.map((seat) =>
    named.find(({ name }) => isSameName(name, seat.name)) === seat
      ? { ...seat, person: idFor(seat.name) }
      : seat,
  );
  return { household, seating: table && { ...table, seats: seated } };
}
