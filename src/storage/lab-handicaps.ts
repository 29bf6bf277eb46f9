import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { HANDICAP_NAMES } from '../hands/handicaps';
import { readItem, watchItem, writeItem } from './browser-storage';

const REMEMBERED = v.object({ name: v.string(), handicap: v.picklist(HANDICAP_NAMES) });
type Remembered = v.InferOutput<typeof REMEMBERED>;

/** One damaged entry does not cost the others. */
function recall(): Remembered[] {
  const stored = readItem('handicaps');
  return Array.isArray(stored) ? stored.filter((entry) => v.is(REMEMBERED, entry)) : [];
}

/** The handicap that the Lab suggested for each person who asked it to remember. */
export const rememberedHandicaps = createStore<readonly Remembered[]>(recall);
watchItem('handicaps', () => rememberedHandicaps.setState(recall(), true));

/** It reads storage afresh, as another tab may have added to it. */
function replace(name: string, entries: readonly Remembered[]): boolean {
  const all = [...recall().filter((entry) => entry.name !== name), ...entries];
  if (!writeItem('handicaps', all)) return false;
  rememberedHandicaps.setState(all, true);
  return true;
}

/** Takes the place of any under the same name. False if storage is full or blocked. */
export function rememberHandicap(entry: Remembered): boolean {
  return replace(entry.name, [entry]);
}

export function forgetHandicap(name: string): void {
  replace(name, []);
}
