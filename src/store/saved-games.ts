import { createStore, del, entries, get, update } from 'idb-keyval';
import * as v from 'valibot';
import { BOT_LEVELS } from '../bots/bot';
import { GAME_IDS } from '../games/catalogue';
import { dropNote, readNote } from './parting-notes';

/** Milliseconds since 1970. */
export const TIMESTAMP = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const SUMMARY = v.object({
  game: v.picklist(GAME_IDS),
  seats: v.array(v.object({ player: v.picklist(['human', ...BOT_LEVELS]), name: v.string() })),
  finished: v.boolean(),
  savedAt: TIMESTAMP,
});

/** Enough to list a save without loading its game's rules. */
type SaveSummary = v.InferOutput<typeof SUMMARY>;

export interface SavedGame {
  readonly id: string;
  /** `null` if the entry is damaged. It is listed all the same, so that it can be deleted. */
  readonly summary: SaveSummary | null;
}

const saves = createStore('carbon-tower', 'saves');

/** `crypto.randomUUID` is withheld from pages served over plain http. */
export function newSaveId(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}

export interface Entry {
  readonly summary: SaveSummary;
  readonly save: unknown;
  /** Tells one writing of the entry from every other. */
  readonly stamp: string;
  /** Its last move was made on this device. A game that came finished may be anybody's. */
  readonly endedHere: boolean;
}

export type StoredSave = Omit<Entry, 'summary'>;

function stampOf(entry: unknown): string {
  return v.is(v.object({ stamp: v.string() }), entry) ? entry.stamp : '';
}

/** Looks at the stamp and writes in one transaction. Answers false if it left the entry alone. */
export async function writeSave(
  id: string,
  entry: Entry | Pick<Entry, 'stamp'>,
  mayReplace: (stamp: string) => boolean,
): Promise<boolean> {
  let written = false;
  await update<unknown>(
    id,
    (stored) => {
      written = stored === undefined || mayReplace(stampOf(stored));
      return written ? entry : stored;
    },
    saves,
  );
  return written;
}

/** Finishes the write that a closing page left undone, unless the game has moved on since. */
async function catchUp(id: string): Promise<void> {
  const note = readNote(id);
  if (!note) return;
  try {
    await writeSave(id, note.entry, (stamp) => note.replaces.includes(stamp));
    dropNote(id);
  } catch {
    // Storage is full. The game opens as it was stored, and the note waits.
  }
}

/** The save as it was stored, unchecked, or `null` if there is no entry. */
export async function readSave(id: string): Promise<StoredSave | null> {
  await catchUp(id);
  const entry = await get<unknown>(id, saves);
  if (entry === undefined) return null;
  const save = v.is(v.object({ save: v.unknown() }), entry) ? entry.save : entry;
  const endedHere = v.is(v.object({ endedHere: v.literal(true) }), entry);
  return { save, stamp: stampOf(entry), endedHere };
}

export async function deleteSave(id: string): Promise<void> {
  dropNote(id);
  await del(id, saves);
}

/** The latest first. */
export async function listSaves(): Promise<SavedGame[]> {
  const stored = await entries<string, unknown>(saves);
  return stored
    .map(([id, entry]) => ({
      id,
      summary: v.is(v.object({ summary: SUMMARY }), entry) ? entry.summary : null,
    }))
    .toSorted((a, b) => (b.summary?.savedAt ?? 0) - (a.summary?.savedAt ?? 0));
}
