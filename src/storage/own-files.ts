import { del, entries, set } from 'idb-keyval';
import * as v from 'valibot';
import type { GameId } from '../games/catalogue';
import { InputError } from '../input/input-error';
import { database } from './browser-storage';
import { TIMESTAMP } from './saves/save-summaries';
import { newSaveId } from './saves/saved-games';

const ENTRY = v.object({ addedAt: TIMESTAMP, file: v.unknown() });

/** A deck or a map that someone has imported. */
export type OwnFile<Content> = {
  readonly id: string;
  readonly addedAt: number;
  readonly file: unknown;
} & (
  | { readonly content: Content }
  /** A damaged one is listed all the same, so that it can be exported and deleted. */
  | { readonly content: null; readonly fault: string }
);

/** One game's files of one kind. */
export interface Drawer<Content> {
  readonly kind: 'deck' | 'map';
  /** Checks a file, and keeps nothing yet. */
  admit(file: unknown, addedAt: number): Promise<OwnFile<Content>>;
  write(entry: OwnFile<Content>): Promise<void>;
  delete(id: string): Promise<void>;
  /** The oldest first. */
  list(): Promise<OwnFile<Content>[]>;
}

export function drawerIn<Content>(
  kind: Drawer<Content>['kind'],
  game: GameId,
  check: (file: unknown) => Content | Promise<Content>,
): Drawer<Content> {
  const storage = database(`${kind}s`);
  // In the id, so that even a damaged file is listed with the right game.
  const prefix = `${game} `;

  async function read(id: string, entry: unknown): Promise<OwnFile<Content>> {
    const { addedAt, file } = v.is(ENTRY, entry) ? entry : { addedAt: 0, file: entry };
    try {
      return { id, addedAt, file, content: await check(file) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { id, addedAt, file, content: null, fault: error.message };
    }
  }

  return {
    kind,
    async admit(file, addedAt) {
      return { id: prefix + newSaveId(), addedAt, file, content: await check(file) };
    },
    write: async ({ id, addedAt, file }) => set(id, { addedAt, file }, storage),
    delete: async (id) => del(id, storage),
    async list() {
      const stored = await entries<string, unknown>(storage);
      const own = stored.filter(([id]) => id.startsWith(prefix));
      const listed = await Promise.all(own.map(([id, entry]) => read(id, entry)));
      return listed.toSorted((a, b) => a.addedAt - b.addedAt);
    },
  };
}
