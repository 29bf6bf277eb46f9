// A save that IndexedDB has refused, or may not finish before the page closes, waits here: in
// localStorage, which answers at once, or failing that in the page's memory.

import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { pendingItemIds, readItem, writeItem } from '../browser-storage';

const PENDING_WRITE = v.object({
  entry: v.looseObject({ stamp: v.string() }),
  replaces: v.array(v.string()),
});

interface PendingWrite {
  readonly entry: { readonly stamp: string };
  /** The stamps of the entries that it is known to be later than. */
  readonly replaces: readonly string[];
}

const inMemory = new Map<string, PendingWrite>();

/** The ids of the games that would go with this page, unless the player has agreed to that. */
export const gamesAtRisk = createStore<readonly string[]>(() => []);

export function acceptLoss(id: string): void {
  gamesAtRisk.setState((ids) => ids.filter((other) => other !== id), true);
}

/** Answers whether it will outlast the page. */
export function keepPending(id: string, write: PendingWrite): boolean {
  const lasts = writeItem(`unwritten:${id}`, write);
  if (lasts) {
    inMemory.delete(id);
    acceptLoss(id);
  } else {
    inMemory.set(id, write);
    gamesAtRisk.setState((ids) => [...new Set([...ids, id])], true);
  }
  return lasts;
}

export function readPending(id: string): PendingWrite | null {
  const write = inMemory.get(id) ?? readItem(`unwritten:${id}`);
  return v.is(PENDING_WRITE, write) ? write : null;
}

export function isOnlyInMemory(id: string): boolean {
  return inMemory.has(id);
}

export function dropPending(id: string): void {
  writeItem(`unwritten:${id}`, undefined);
  if (inMemory.delete(id)) acceptLoss(id);
}

/** Each with the id of its save. */
export function allPending(): [string, PendingWrite][] {
  return [...new Set([...inMemory.keys(), ...pendingItemIds()])].flatMap((id) => {
    const write = readPending(id);
    return write ? [[id, write]] : [];
  });
}
