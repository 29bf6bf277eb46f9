import type { RequestListener, Server } from 'node:http';
import { startWorker } from './workers';

interface RoomFlags {
  /** The folder for the database. */
  readonly data: string;
  readonly origin?: string | undefined;
}

async function start({ data, origin }: RoomFlags) {
  const [{ openDatabase }, { sqliteIn }, { startRoomServer }] = await Promise.all([
    import('../server/database'),
    import('../server/sqlite'),
    import('../server/server'),
  ]);
  const database = await openDatabase(await sqliteIn(data));
  // The expert can think for a tenth of a second, and other rooms must not wait for it.
  return startRoomServer({ build: BUILD_NAME, database, thinker: startWorker(), origin });
}

/**
 * Has the server answer for rooms, and for the rest with `site`. Nothing of rooms is loaded or
 * written until one is asked for, so the game is still served where they cannot be kept.
 */
export function serveRooms(server: Server, site: RequestListener, flags: RoomFlags): void {
  let starting: ReturnType<typeof start> | null = null;

  server.on('request', (request, response) => {
    if (request.method !== 'POST' || !request.url?.startsWith('/rooms/')) {
      return site(request, response);
    }
    starting ??= start(flags);
    starting.then(
      (rooms) => rooms.request(request, response),
      async (error: unknown) => {
        starting = null;
        (await import('../server/server')).deny(response, error);
      },
    );
  });

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (!request.url?.startsWith('/rooms/')) return void socket.destroy();
    starting ??= start(flags);
    starting.then(
      (rooms) => rooms.upgrade(request, socket, head),
      () => socket.destroy(),
    );
  });
}
