// How the rooms on the shelf stand now.

import { RoomError, type RoomSummary } from '../../rooms/protocol';
import { lookAtRoom, recallRoom, type RoomServer } from '../../rooms/requests';
import { changeKeptRoom, keptRooms, type KeptRoom } from '../../storage/kept-rooms';

export interface ShelfRoom {
  readonly kept: KeptRoom;
  /** Missing until the server has answered. */
  readonly summary?: RoomSummary;
}

/** A room in which this browser has a seat is not listed a second time for having been watched. */
function listed(): KeptRoom[] {
  const rooms = keptRooms().filter(({ isOnShelf }) => isOnShelf);
  const hasSeat = (code: string) => rooms.some((room) => room.code === code && room.secret);
  return rooms.filter(({ code, secret }) => secret ?? !hasSeat(code));
}

export const roomsAsKept = (): ShelfRoom[] => listed().map((kept) => ({ kept }));

/** `null` if it has gone. Without a seat, asking for one that has expired would be a wrong guess. */
async function summaryOf(server: RoomServer, { code, secret, expiresAt }: KeptRoom) {
  if (secret) return recallRoom(server, code, secret);
  if (expiresAt <= Date.now()) return null;
  return lookAtRoom(server, code).catch((error: unknown) => {
    if (error instanceof RoomError && error.reason === 'no-such-room') return null;
    throw error;
  });
}

export const isYourTurn = ({ summary }: ShelfRoom) =>
  summary?.waitingFor.some((seat) => seat === summary.you) ?? false;

/** Those that wait for this browser come first. A finished one stays until its player has seen the result. */
export async function askAfterRooms(server: RoomServer): Promise<ShelfRoom[]> {
  const asked = listed().map(async (kept): Promise<ShelfRoom[]> => {
    const summary = await summaryOf(server, kept).catch(() => undefined);
    if (summary === undefined) return [{ kept }];
    if (!summary) changeKeptRoom(kept, { isOnShelf: false });
    else if (summary.stage === 'over' && !kept.secret) takeOffShelf(kept);
    else {
      changeKeptRoom(kept, { expiresAt: summary.expiresAt });
      return [{ kept, summary }];
    }
    return [];
  });
  const rooms = (await Promise.all(asked)).flat();
  return rooms.toSorted((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a)));
}

/** With this browser's visit as a shared screen, which would otherwise show instead. */
export function takeOffShelf(room: KeptRoom): void {
  for (const secret of [room.secret, undefined]) {
    changeKeptRoom({ ...room, secret }, { isOnShelf: false });
  }
}
