// Where the server is, and the addresses and links of its rooms.

import { RoomError, type Trouble } from '../../rooms/protocol';
import type { RoomServer } from '../../rooms/requests';

/** Rooms are wherever the page came from. */
export const OWN_SERVER: RoomServer = { url: new URL('./', location.href).href, build: BUILD_NAME };

export const roomQuery = (code: string) => `?room=${code}`;

/** It never takes a seat, even in a browser that holds one. */
export const screenQuery = (code: string) => `${roomQuery(code)}&screen`;

/** To the game before the room's present one, or back, as the same player or screen. */
export function gameQuery(code: string, isScreen: boolean, which: 'last' | 'present'): string {
  return (isScreen ? screenQuery : roomQuery)(code) + (which === 'last' ? '&last' : '');
}

/** In two halves, which are easier to read out. */
export const shownCode = (code: string) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** A browser sends what follows the `#` to no server, so no log has it. */
export const privateQuery = (code: string, secret: string) => `${roomQuery(code)}#seat=${secret}`;

/** The secret of the private link that led here. It leaves the address bar at once. */
export function linkedSecret(): string | undefined {
  const seat = new URLSearchParams(location.hash.slice(1)).get('seat');
  if (seat !== null) history.replaceState({ seat }, '', location.search);
  return history.state?.seat;
}

/** Throws again what is not about rooms, as that is a bug. */
export function troubleOf(error: unknown): Trouble {
  if (error instanceof RoomError) return error.reason;
  throw error;
}
