// What a screen asks of a server without being in a room.

import { setupFileOf } from '../files/save';
import { isRecord } from '../input/schema';
import type { RemoteTerms } from '../match/protocol';
import type { TableSetup } from '../match/setup';
import { DENIALS, RoomError, type RoomRequests, type RoomSummary, type Trouble } from './protocol';

export interface RoomServer {
  /** Where the game's page is. */
  readonly url: string;
  /** See `REQUESTS`. */
  readonly build: string;
}

const TIMEOUT_MS = 15_000;

/** A proxy has many ways to say that the server behind it is down. 501 is a static host's "no". */
const isGatewayError = (status: number) => status >= 500 && status !== 501;

/** Throws a `RoomError`. */
export async function ask<Name extends keyof RoomRequests>(
  server: RoomServer,
  name: Name,
  request: RoomRequests[Name],
): Promise<unknown> {
  const response = await fetch(new URL(`rooms/${name}`, server.url), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new RoomError('unreachable');
  });
  const body: unknown = await response.json().catch(() => null);
  if (isRecord(body) && 'answer' in body) return body.answer;
  if (isRecord(body) && String(body.denied) in DENIALS) {
    throw new RoomError(body.denied as Trouble, String(body.message));
  }
  const wasCutOff = response.headers.get('Content-Type') === 'application/json' && body === null;
  const isDown = wasCutOff || isGatewayError(response.status);
  throw new RoomError(isDown ? 'unreachable' : 'no-server');
}

/** Each of the table's people is a seat for someone to take. Gives the room's code. */
export async function openRoom(server: RoomServer, table: TableSetup, terms: RemoteTerms) {
  const setup = setupFileOf({ ...table, seed: 0 });
  return (await ask(server, 'open', { build: server.build, setup, terms })) as string;
}

export async function lookAtRoom(server: RoomServer, code: string, secret?: string) {
  return (await ask(server, 'look', { code, secret })) as RoomSummary;
}

/** For a seat that was once held. `null` if it or its room has gone, which counts as no wrong code. */
export async function recallRoom(server: RoomServer, code: string, secret: string) {
  return (await ask(server, 'recall', { code, secret })) as RoomSummary | null;
}
