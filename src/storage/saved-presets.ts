import { del, entries, set } from 'idb-keyval';
import { checkPreset, presetFileOf } from '../files/preset-file';
import { InputError } from '../input/input-error';
import type { Preset } from '../physics/preset';
import { database } from './browser-storage';
import { newSaveId } from './saves/saved-games';

export type SavedPreset = { readonly id: string; readonly file: unknown } & (
  | { readonly preset: Preset }
  /** A damaged one is listed all the same, so that it can be exported and deleted. */
  | { readonly preset: null; readonly fault: string }
);

const presets = database('presets');

/** Stores the preset as its file. With the `id` of another, it takes that one's place. */
export async function writePreset(preset: Preset, id = newSaveId()): Promise<void> {
  await set(id, presetFileOf(preset), presets);
}

export async function deletePreset(id: string): Promise<void> {
  await del(id, presets);
}

function read([id, file]: [string, unknown]): SavedPreset {
  try {
    return { id, file, preset: checkPreset(file) };
  } catch (error) {
    if (error instanceof InputError) return { id, file, preset: null, fault: error.message };
    throw error;
  }
}

/** By name, with the damaged ones first. */
export async function listPresets(): Promise<SavedPreset[]> {
  const nameOf = ({ preset }: SavedPreset) => preset?.name ?? '';
  return (await entries<string, unknown>(presets))
    .map(read)
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true }));
}
