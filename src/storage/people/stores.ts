import * as v from 'valibot';
import { OLD_ITEM_NAMES, readItem, replaceItem, writeItem } from '../browser-storage';
import { changedAt, persistedStore } from '../persisted-store';
import { HOUSEHOLD, type Household } from './household';
import { upgradeOldItems } from './old-items';
import { SEATING } from './seat-choice';

export const household = persistedStore('people', HOUSEHOLD);

/** The seats as they were left in any set-up form. `seating.ts` reads and writes them. */
export const storedSeating = persistedStore('seating', SEATING);

/** Answers false if storage refused, and the change holds only for this visit. */
export function keepHousehold(changed: Household): boolean {
  if (replaceItem('people', changed)) return true;
  household.setState(changed);
  return false;
}

function keepSeating(seating: object): boolean {
  const here = readItem('seating');
  if (here !== undefined && changedAt(here) >= changedAt(seating)) return true;
  if (replaceItem('seating', seating)) return true;
  storedSeating.setState(v.parse(SEATING, seating));
  return false;
}

/** The old items go only when storage has taken all that replaces them. */
function adoptOldItems(): void {
  if (OLD_ITEM_NAMES.every((name) => readItem(name) === undefined)) return;
  const known = household.getState();
  const { household: upgraded, seating } = upgradeOldItems(readItem, known);
  const kept = [upgraded === known || keepHousehold(upgraded), !seating || keepSeating(seating)];
  if (kept.every(Boolean)) for (const name of OLD_ITEM_NAMES) writeItem(name, undefined);
}

adoptOldItems();
