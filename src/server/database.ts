// Where rooms are kept: one row each, which holds the room, its game's save and that of the game before.

import { type Dialect, Kysely, type Migration, Migrator, sql } from 'kysely';
import { IDLE_MS } from '../rooms/limits';

/** Each is JSON text. There is no save until the first game begins. */
interface Contents {
  readonly room: string;
  readonly save: string | null;
  /** A write that leaves it out keeps it. */
  readonly last_save?: string | null;
}

interface Row extends Required<Contents> {
  readonly code: string;
  /** Stands for the address that opened it. */
  readonly opener: string;
  /** Rises with every write and every claim, so that a process with an old copy cannot write. */
  readonly revision: number;
  /** In milliseconds since 1970. */
  readonly expires: number;
}

/** Run in the order of their names. One that has been released is never changed. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': {
    // In SQLite, a kill can come between a migration and the note that it has been run.
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('opener', 'text', (column) => column.notNull())
        .addColumn('revision', 'integer', (column) => column.notNull())
        .addColumn('expires', 'double precision', (column) => column.notNull())
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('save', 'text')
        .addColumn('last_save', 'text')
        .execute();
      await schema.createIndex('by_opener').ifNotExists().on('rooms').column('opener').execute();
    },
  },
};

export type Database = Awaited<ReturnType<typeof openDatabase>>;

export async function openDatabase(dialect: Dialect) {
  const db = new Kysely<{ rooms: Row }>({ dialect });
  // In PostgreSQL it takes a lock, so several processes can start at once.
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) {
    await db.destroy();
    const isNewer = error instanceof Error && error.message.startsWith('corrupted migrations');
    throw isNewer ? new Error('its rooms were stored by a later version of Carbon Tower') : error;
  }

  const update = (code: string) =>
    db
      .updateTable('rooms')
      .set({ revision: sql`revision + 1`, expires: Date.now() + IDLE_MS })
      .where('code', '=', code)
      .where('expires', '>', Date.now());

  return {
    async add(code: string, room: string, opener: string): Promise<void> {
      const row = { code, opener, room, save: null, revision: 0, expires: Date.now() + IDLE_MS };
      await db.insertInto('rooms').values(row).execute();
    },
    find: (code: string) =>
      db
        .selectFrom('rooms')
        .select(['room', 'revision', 'expires'])
        .where('code', '=', code)
        .where('expires', '>', Date.now())
        .executeTakeFirst(),
    /** Reads a room, and takes it from any process that had it. */
    claim: (code: string) => update(code).returningAll().executeTakeFirst(),
    /** Makes the next revision, or gives `false` if `revision` is no longer the latest. */
    async write(code: string, revision: number, contents: Contents): Promise<boolean> {
      const written = update(code).set(contents).where('revision', '=', revision);
      return (await written.executeTakeFirstOrThrow()).numUpdatedRows > 0;
    },
    /** All the rooms, or those of one opener. */
    async count(opener?: string): Promise<number> {
      const all = db.selectFrom('rooms').select(db.fn.countAll().as('rooms'));
      const query = opener === undefined ? all : all.where('opener', '=', opener);
      return Number((await query.executeTakeFirstOrThrow()).rooms);
    },
    async deleteExpired(): Promise<void> {
      await db.deleteFrom('rooms').where('expires', '<=', Date.now()).execute();
    },
    close: () => db.destroy(),
  };
}
