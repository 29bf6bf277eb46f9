// The one list of what a browser keeps, and the only module that opens its storage. The backup
// needs a rule for each name here, so a new store does not compile until it has one.

import { createStore, type UseStore } from 'idb-keyval';
import { GAME_IDS } from '../games/catalogue';
import { jsonIn, PREFIX } from './json-storage';

/** In IndexedDB. idb-keyval gives each database one store, which is named as its key here. */
const DATABASES = {
  saves: 'carbon-tower',
  summaries: 'carbon-tower-summaries',
  results: 'carbon-tower-results',
  standings: 'carbon-tower-standings',
  bests: 'carbon-tower-bests',
  presets: 'carbon-tower-presets',
  decks: 'carbon-tower-decks',
  maps: 'carbon-tower-maps',
} as const;

export type DatabaseName = keyof typeof DATABASES;
export const DATABASE_NAMES = Object.keys(DATABASES) as DatabaseName[];

/** In localStorage, as JSON. */
export const ITEM_NAMES = [
  'settings',
  'language',
  'guides',
  'challenges',
  'people',
  'seating',
  'lab-work',
  'deck-drafts',
  'last-backup',
  'pace',
  'rooms',
  ...GAME_IDS.map((game) => `set-up:${game}` as const),
] as const;

export type ItemName = (typeof ITEM_NAMES)[number];

/** What `people` and `seating` have replaced. They are removed once they have been upgraded. */
export const OLD_ITEM_NAMES = ['handicaps', 'last-table'] as const;
export type OldItemName = (typeof OLD_ITEM_NAMES)[number];

/** A save that IndexedDB has yet to take. It is backed up with the other saves. */
type PendingItem = `unwritten:${string}`;

const opened: Partial<Record<DatabaseName, UseStore>> = {};

export function database(name: DatabaseName): UseStore {
  return (opened[name] ??= createStore(DATABASES[name], name));
}

export const { read: readItem, write: writeItem } = jsonIn<ItemName | OldItemName | PendingItem>(
  () => localStorage,
);

/** Which seat of a room is this tab's. It goes with the tab, and so is in no backup. */
export const thisTab = jsonIn<`seat:${string}`>(() => sessionStorage);

/** The ids of the saves that have a `PendingItem`. */
export function pendingItemIds(): string[] {
  const start = `${PREFIX}unwritten:`;
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index)!)
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}

const watchers = new Map<string | null, () => void>();

/** `reread` is called when a backup or another tab has changed the item. */
export function watchItem(name: ItemName, reread: () => void): void {
  watchers.set(PREFIX + name, reread);
}

/** For the window's `storage` event. */
export function followOtherTabs({ key }: StorageEvent): void {
  watchers.get(key)?.();
}

/** Has the module that owns the item read it again. */
export function rereadItem(name: ItemName): void {
  watchers.get(PREFIX + name)?.();
}

/** Writes an item from outside the module that owns it. Answers false if storage refused. */
export function replaceItem(name: ItemName, value: unknown): boolean {
  const written = writeItem(name, value);
  if (written) rereadItem(name);
  return written;
}
