// The rooms' side of `serve`. Colyseus and the databases are loaded only when they are needed.

import type { RequestListener, Server } from 'node:http';
import { InputError } from '../input/input-error';
import { botThread } from '../server/bot-thread';
import { deny } from '../server/faults';
import { startThread } from './workers';

export interface RoomFlags {
  /** The folder for SQLite, unless there is a `database`. */
  readonly data: string;
  readonly database?: URL;
  readonly redis?: URL;
  readonly origin?: string;
}

/** These are known only once the server listens. */
interface Addresses {
  /** Where other processes reach this one. */
  readonly peer: () => string;
  /** Where other devices do. */
  readonly network: () => readonly string[];
}

/** Names the flag and never its URL, which may hold a password. */
function reaching<T>(flag: string, opening: Promise<T>): Promise<T> {
  return opening.catch(({ message, code }: NodeJS.ErrnoException) => {
    throw new InputError(`${flag}: ${message || code}`);
  });
}

async function databaseOf({ data, database }: RoomFlags) {
  const { openDatabase } = await import('../server/database');
  if (database) return openDatabase((await import('../server/cluster')).postgresAt(database.href));
  return openDatabase(await (await import('../server/sqlite')).sqliteIn(data));
}

async function start(flags: RoomFlags, { peer, network }: Addresses) {
  const { redis, origin } = flags;
  const database = await reaching(flags.database ? '--database' : '--data', databaseOf(flags));
  try {
    const { startRoomServer } = await import('../server/server');
    const joining =
      redis && import('../server/cluster').then((it) => it.joinCluster(redis.href, peer()));
    const cluster = joining && (await reaching('--redis', joining));
    const thinker = botThread(startThread);
    return await startRoomServer({
      build: BUILD_NAME,
      database,
      thinker,
      cluster,
      origin,
      network,
    });
  } catch (error) {
    await database.close();
    throw error;
  }
}

/**
 * Has the server answer for rooms, and for all else with `site`. Rooms start when one is first asked
 * for, so the game is still served where they cannot be kept. The returned function starts them now.
 */
export function serveRooms(
  server: Server,
  site: RequestListener,
  flags: RoomFlags,
  addresses: Addresses,
) {
  let starting: ReturnType<typeof start> | null = null;

  function rooms() {
    starting ??= start(flags, addresses).catch((error: unknown) => {
      starting = null;
      throw error;
    });
    return starting;
  }

  server.on('request', (request, response) => {
    const isForRooms = request.method === 'POST' && request.url?.startsWith('/rooms/');
    if (!isForRooms) return site(request, response);
    rooms().then(
      (started) => started.request(request, response),
      (error: unknown) => deny(response, error),
    );
  });

  server.on('upgrade', (request, socket, head) => {
    const hangUp = () => socket.destroy();
    socket.on('error', hangUp);
    if (!request.url?.startsWith('/rooms/')) hangUp();
    else rooms().then((started) => started.upgrade(request, socket, head), hangUp);
  });

  return rooms;
}
