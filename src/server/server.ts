// Rooms over HTTP, under `/rooms/`.

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { InputError } from '../input/input-error';
import type { Thinker } from '../match/engine/bot-move';
import { LIMITS } from '../rooms/limits';
import { RoomError } from '../rooms/protocol';
import { addressOf, isOwnOrigin } from './callers';
import type { Cluster } from './cluster';
import type { Database } from './database';
import { deny, logFault } from './faults';
import { createGate, type Gate } from './gate';
import { startSockets, turnAway } from './sockets';

const SWEEP_MS = 60 * 60 * 1000;

interface RoomServerOptions {
  readonly build: string;
  readonly database: Database;
  readonly thinker: Thinker;
  readonly cluster?: Cluster | undefined;
  /** The address at which a proxy offers the game. */
  readonly origin?: string | undefined;
  /** Where the devices on the local network reach it, if it lets them. */
  readonly network: () => readonly string[];
}

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  // Node reads no more than the stated length.
  if (!(Number(request.headers['content-length']) <= LIMITS.requestBytes)) {
    throw new RoomError(
      'too-large',
      `a request must state a length of at most ${LIMITS.requestBytes} bytes`,
    );
  }
  try {
    return JSON.parse(await text(request));
  } catch {
    throw new RoomError('malformed', 'the request is not JSON');
  }
}

export async function startRoomServer(options: RoomServerOptions) {
  const { build, database, thinker, cluster, origin, network } = options;
  const sockets = await startSockets({ database, thinker }, cluster);
  const addresses = () => (origin ? [`${origin}/`] : network());
  const gate = createGate({ build, database, reserve: sockets.reserve, addresses });
  const sweep = () =>
    database.deleteExpired().catch((error) => logFault('Idle rooms cannot be deleted', error));
  await sweep();
  setInterval(() => void sweep(), SWEEP_MS);

  async function answer(request: IncomingMessage): Promise<unknown> {
    if (!isOwnOrigin(request, origin)) {
      throw new RoomError('other-origin', 'the server was not started with this --origin');
    }
    const name = request.url!.slice('/rooms/'.length);
    if (!Object.hasOwn(gate, name)) throw new RoomError('malformed', 'there is no such request');
    return gate[name as keyof Gate](
      await bodyOf(request),
      addressOf(request, origin !== undefined),
    );
  }

  return {
    request(request: IncomingMessage, response: ServerResponse): void {
      answer(request).then(
        (value) => {
          response.writeHead(200, { 'Content-Type': 'application/json' });
          response.end(JSON.stringify({ answer: value }));
        },
        (error: unknown) => {
          const isCallers = error instanceof InputError;
          deny(response, isCallers ? new RoomError('malformed', error.message) : error);
        },
      );
    },
    upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
      if (!isOwnOrigin(request, origin)) return turnAway(socket, 403);
      sockets.accept(request, socket, head).catch(() => socket.destroy());
    },
  };
}
