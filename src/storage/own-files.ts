import { del, entries, set } from 'idb-keyval';
import * as v from 'valibot';
import { CATALOGUE, type GameId } from '../games/catalogue';
import type { Named } from '../games/game';
import { InputError } from '../input/input-error';
import { database } from './browser-storage';
import { TIMESTAMP } from './saves/save-summaries';
import { newSaveId } from './saves/saved-games';

const ENTRY = v.object({ addedAt: TIMESTAMP, file: v.unknown() });

/** A deck or a map that someone has imported or made. */
export type OwnFile<Content extends Named = Named> = {
  readonly id: string;
  readonly addedAt: number;
  readonly file: unknown;
} & (
  | { readonly content: Content }
  /** A damaged one is listed all the same, so that it can be exported and deleted. */
  | { readonly content: null; readonly fault: string }
);

/** The files of a game whose catalogue entry has a `fileKind`. */
export function ownFilesOf(game: GameId) {
  const { fileKind, load } = CATALOGUE[game];
  const storage = database(`${fileKind!}s`);
  const check = async (file: unknown) => (await load()).file!.read(file);
  // In the id, so that even a damaged file is listed with the right game.
  const prefix = `${game} `;
  const newId = () => prefix + newSaveId();

  async function read(id: string, entry: unknown): Promise<OwnFile> {
    const { addedAt, file } = v.is(ENTRY, entry) ? entry : { addedAt: 0, file: entry };
    try {
      return { id, addedAt, file, content: await check(file) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { id, addedAt, file, content: null, fault: error.message };
    }
  }

  return {
    newId,
    /** Checks a file, and keeps nothing yet. */
    async admit(file: unknown, addedAt: number): Promise<OwnFile> {
      return { id: newId(), addedAt, file, content: await check(file) };
    },
    write: async ({ id, addedAt, file }: OwnFile) => set(id, { addedAt, file }, storage),
    delete: async (id: string) => del(id, storage),
    /** The oldest first. */
    async list(): Promise<OwnFile[]> {
      const stored = await entries<string, unknown>(storage);
      const own = stored.filter(([id]) => id.startsWith(prefix));
      const listed = await Promise.all(own.map(([id, entry]) => read(id, entry)));
      return listed.toSorted((a, b) => a.addedAt - b.addedAt);
    },
  };
}
