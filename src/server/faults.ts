// What goes wrong in a server: the cause is for whoever runs it, and a screen is told only the kind.

import type { ServerResponse } from 'node:http';
import { InputError } from '../input/input-error';
import { DENIALS, RoomError, type Closing } from '../rooms/protocol';

const QUIET_MS = 60_000;
const loggedLately = new Set<string>();

/** An outage fails every room and every retry alike, so a line is not repeated within a minute. */
export function logFault(what: string, error: unknown): void {
  const { message, code } = Object(error) as NodeJS.ErrnoException;
  const line = `${what}: ${message || code || String(error)}`;
  if (loggedLately.has(line)) return;
  loggedLately.add(line);
  setTimeout(() => loggedLately.delete(line), QUIET_MS).unref();
  const isBug = error instanceof TypeError || error instanceof RangeError;
  console.error(isBug ? `${what}: ${error.stack}` : line);
}

const CAUSES = {
  'no-such-room': 'no room has this code',
  'server-full': 'the server has as many rooms in play, or connections, as it allows',
  unreadable: 'this room is damaged, or was stored by a later version',
  unavailable: 'the server cannot open rooms just now',
} as const;

export const isCause = (text: string): text is keyof typeof CAUSES => Object.hasOwn(CAUSES, text);

export const denial = (reason: keyof typeof CAUSES) => new RoomError(reason, CAUSES[reason]);

/** What is wrong with a stored room goes only to the log, as it may name a hidden card. */
export async function readingRoom<T>(code: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
    logFault(`Room ${code} cannot be read`, error);
    throw denial('unreadable');
  }
}

/** Any error but a `RoomError` is the server's own fault. */
export function denialOf(error: unknown): RoomError {
  if (error instanceof RoomError) return error;
  logFault('Rooms cannot be opened', error);
  return denial('unavailable');
}

/** What the screens of a room that has failed are told. */
export function closingFor(error: unknown): Closing {
  return error instanceof RoomError && error.reason === 'too-long' ? 'too-long' : 'restarting';
}

export function deny(response: ServerResponse, error: unknown): void {
  const { reason, message } = denialOf(error);
  const status = DENIALS[reason as keyof typeof DENIALS];
  response.writeHead(status, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ denied: reason, message }));
}
