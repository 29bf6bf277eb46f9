// A browser's storage for headless tests, and a game to keep in it.

import 'fake-indexeddb/auto';
import { clear } from 'idb-keyval';
import { vi } from 'vitest';
import { autosave } from '../../src/match/host/autosave';
import { database, DATABASE_NAMES, followOtherTabs } from '../../src/storage/browser-storage';
import { openMatch } from '../../src/storage/saves/open-match';
import { allPending, dropPending } from '../../src/storage/saves/pending-writes';

/** Empties IndexedDB and localStorage, and gives the items of the latter. */
export async function emptyBrowser() {
  vi.restoreAllMocks();
  for (const [id] of allPending()) dropPending(id);
  const items = new Map();
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  for (const name of ['people', 'seating']) followOtherTabs({ key: `carbon-tower:${name}` });
  await Promise.all(DATABASE_NAMES.map((name) => clear(database(name))));
  return items;
}

/** Makes a method throw as full storage does, until the result's `mockRestore` is called. */
export function refuse(owner, method) {
  return vi.spyOn(owner, method).mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

export const LINK = { from: 'link', query: '?game=power-failure&seats=human,human&seed=7' };

export const movesOf = ({ match }) => match.store.getState().moves;
export const reopen = ({ save }) => openMatch({ from: 'save', id: save.id });

/** `which` counts the cards of the supply. */
export function takeCard(match, which = 0) {
  const view = match.view(match.view(null).turn.seat);
  match.play(match.rules.moves(view).filter(({ type }) => type === 'take')[which]);
}

/** Makes a move with the autosave on, and answers how its writing went. */
export async function moveAndSave({ match, save }, which = 0) {
  const writings = [];
  const stop = autosave(match, (game) => writings.push(save.write(game)));
  takeCard(match, which);
  stop();
  await Promise.all(writings);
  return save.status.getState();
}
