import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SqliteDialect, type Dialect, type SqliteDatabase } from 'kysely';

/** The database of a single server, in this folder. */
export async function sqliteIn(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  const path = join(folder, 'rooms.sqlite');
  // It holds every hidden card, so it is for this user alone.
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(path, '', { flag: 'a', mode: 0o600 });
  const database = new Sqlite(path);
  // A move is on the disk before anyone hears of it.
  database.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  return new SqliteDialect({ database: database as unknown as SqliteDatabase });
}
