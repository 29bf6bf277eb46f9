// The rooms that this browser has been in, and the secrets of its seats. Each change reads the item
// afresh, as a tab that has slept must not write over a secret that another has kept meanwhile.

import * as v from 'valibot';
import { GAME_IDS } from '../games/catalogue';
import { CODE, SECRET } from '../rooms/codes';
import { readItem, thisTab, writeItem } from './browser-storage';
import { soundEntries } from './people/person';

const SEAT_SECRET = v.pipe(v.string(), v.regex(SECRET));

const KEPT_ROOM = v.object({
  code: v.pipe(v.string(), v.regex(CODE)),
  game: v.picklist(GAME_IDS),
  /** A shared screen has neither. */
  secret: v.optional(SEAT_SECRET),
  name: v.optional(v.string()),
  /** As last heard. Other people's visits put it off. */
  expiresAt: v.number(),
  /** Off the shelf, a seat is still kept until it expires, so that the room's link leads back to it. */
  isOnShelf: v.boolean(),
});
export type KeptRoom = v.InferOutput<typeof KEPT_ROOM>;

/** The latest visit first. A browser may hold several seats in one room. */
export const keptRooms = (): KeptRoom[] => v.parse(soundEntries(KEPT_ROOM), readItem('rooms'));

const isSameSeat = (one: KeptRoom, other: KeptRoom) =>
  one.code === other.code && one.secret === other.secret;

function write(rooms: readonly KeptRoom[]): boolean {
  const wanted = rooms.filter(({ isOnShelf, expiresAt }) => isOnShelf || expiresAt > Date.now());
  return writeItem('rooms', wanted.length > 0 ? wanted : undefined);
}

/** A seat that has its name replaces the visit before it. Answers false if storage refused. */
export function keepRoom(room: KeptRoom): boolean {
  const replaced = room.name ? [room, { ...room, secret: undefined }] : [room];
  const others = keptRooms().filter((each) => !replaced.some((it) => isSameSeat(each, it)));
  return write([room, ...others]);
}

export function changeKeptRoom(room: KeptRoom, changes: Partial<KeptRoom>): void {
  write(keptRooms().map((each) => (isSameSeat(each, room) ? { ...each, ...changes } : each)));
}

/** Which of the browser's seats in a room is this tab's. With `null`, it is none of them. */
export function chooseSeatForTab(code: string, secret: string | null): void {
  thisTab.write(`seat:${code}`, secret);
}

/** The secrets that this tab should try, in order. A new tab tries all that the browser has. */
export function secretsFor(code: string): string[] {
  const chosen = thisTab.read(`seat:${code}`);
  if (chosen === null) return [];
  if (v.is(SEAT_SECRET, chosen)) return [chosen];
  return keptRooms().flatMap((room) => (room.code === code && room.secret) || []);
}
