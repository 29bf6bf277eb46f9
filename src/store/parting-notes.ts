// A page that closes or reloads takes its unfinished IndexedDB writes with it. localStorage answers
// at once, so the page leaves the last of them there, for whoever opens that save next.

import * as v from 'valibot';

const NOTE = v.object({
  entry: v.looseObject({ stamp: v.string() }),
  replaces: v.array(v.string()),
});

interface PartingNote {
  readonly entry: { readonly stamp: string };
  /** The stamps of the entries that it is known to be later than. */
  readonly replaces: readonly string[];
}

const keyOf = (id: string) => `carbon-tower:unwritten:${id}`;

export function leaveNote(id: string, note: PartingNote): void {
  try {
    localStorage.setItem(keyOf(id), JSON.stringify(note));
  } catch {
    // The page is going, so there is nobody left to warn.
  }
}

export function readNote(id: string): PartingNote | null {
  try {
    return v.parse(NOTE, JSON.parse(localStorage.getItem(keyOf(id)) ?? 'null'));
  } catch {
    return null;
  }
}

export function dropNote(id: string): void {
  try {
    localStorage.removeItem(keyOf(id));
  } catch {
    // Blocked storage holds no note.
  }
}
