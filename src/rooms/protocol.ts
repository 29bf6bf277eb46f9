// What a screen and a server say to each other about a room. The game's own messages, which are
// those of a local game, travel beside these on a channel of their own. All of it is JSON text.

import * as v from 'valibot';
import type { GameId } from '../games/catalogue';
import { COUNT } from '../games/move-schema';
import { HAND_LEVELS } from '../hands/hand';
import { HANDICAP_NAMES } from '../hands/handicaps';
import { fields, LONGEST_NAME, oneOf, textUpTo, wholeNumberIn, YES_OR_NO } from '../input/schema';
import { LONGEST_HEAD_START } from '../match/head-start';
import { SPEEDS } from '../match/pace';
import type { RemoteTerms } from '../match/protocol';
import { LOOK } from '../match/schemas';
import type { SeatSetup, TableSetup } from '../match/setup';
import type { Seat } from '../rules/core/contract';
import { SECRET } from './codes';

export const CHANNEL = { room: 0, game: 1 } as const;
export type Channel = (typeof CHANNEL)[keyof typeof CHANNEL];

export const REACTIONS = ['hello', 'well-done', 'oops', 'gasp', 'hurry', 'good-game'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const TERMS = fields({ speed: oneOf(SPEEDS), hints: YES_OR_NO });
const SEAT_SECRET = v.pipe(v.string(), v.regex(SECRET));
const TEXT = textUpTo(100);

/**
 * What can be posted to `rooms/NAME`. `build` names the code that decides a game, which must be the
 * server's, as both sides run the physics.
 */
export const REQUESTS = {
  open: fields({ build: TEXT, setup: v.unknown(), terms: TERMS }),
  look: fields({ code: TEXT, secret: v.optional(TEXT) }),
  recall: fields({ code: TEXT, secret: TEXT }),
  join: fields({ build: TEXT, code: TEXT, secret: v.optional(TEXT) }),
};
export type RoomRequests = {
  [Name in keyof typeof REQUESTS]: v.InferOutput<(typeof REQUESTS)[Name]>;
};

export type Stage = 'lobby' | 'playing' | 'over';

/** The answer to `look`, and to a `recall` whose secret holds a seat. */
export interface RoomSummary {
  readonly game: GameId;
  readonly seats: readonly Pick<SeatSetup, 'player' | 'name' | 'style'>[];
  readonly stage: Stage;
  readonly waitingFor: readonly Seat[];
  /** Whose secret was given. */
  readonly you: Seat | null;
  /** In milliseconds since 1970. Each visit puts it off. */
  readonly expiresAt: number;
  /** Where other devices reach the server, the likeliest first. Only its own computer is told. */
  readonly addresses: readonly string[];
}

/** What a remembered person brings to their seat. */
export const BELONGINGS = fields({
  look: LOOK,
  hand: v.nullable(oneOf(HAND_LEVELS)),
  handicap: oneOf(HANDICAP_NAMES),
  headStart: wholeNumberIn(0, LONGEST_HEAD_START),
});
export type Belongings = v.InferOutput<typeof BELONGINGS>;

export const ROOM_COMMAND = v.variant('type', [
  /** The screen makes up its secret, so that a lost answer cannot lose the seat. */
  v.strictObject({
    type: v.literal('sit'),
    name: v.pipe(textUpTo(LONGEST_NAME), v.trim(), v.nonEmpty()),
    secret: SEAT_SECRET,
    seat: v.optional(COUNT),
    brings: v.optional(BELONGINGS),
  }),
  /** `free` empties a seat in the lobby, and `cover` gives one to a bot during a game. */
  v.strictObject({ type: v.picklist(['free', 'cover']), seat: COUNT }),
  v.strictObject({ type: v.picklist(['start', 'reclaim', 'rematch', 'export', 'export-last']) }),
  v.strictObject({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
]);
export type RoomCommand = v.InferOutput<typeof ROOM_COMMAND>;

export interface SeatStatus {
  /** A person holds it. One that is still free at the start goes to a bot. */
  readonly taken: boolean;
  readonly present: boolean;
  readonly covered: boolean;
  readonly wantsRematch: boolean;
  /** The rematch began without them, and they have not yet opened the game before it. */
  readonly missedEnding: boolean;
}

export interface RoomView {
  readonly table: TableSetup;
  readonly terms: RemoteTerms;
  readonly seats: readonly SeatStatus[];
  readonly watchers: number;
  readonly you: Seat | null;
  /** 0 in the lobby, and one more for each rematch. */
  readonly gamesBegun: number;
  readonly hasLastGame: boolean;
}

export type RoomNews =
  | { readonly type: 'room'; readonly room: RoomView }
  | { readonly type: 'reaction'; readonly seat: Seat; readonly reaction: Reaction }
  /** The answer to `export`: the finished game's save file. */
  | { readonly type: 'save'; readonly save: unknown }
  /** The answer to `export-last`: the text of the save of the game before this one. */
  | { readonly type: 'last-save'; readonly text: string }
  | { readonly type: 'refused'; readonly reason: CommandRefusal }
  | { readonly type: 'pulse' };

export type CommandRefusal =
  | 'malformed'
  | 'not-seated'
  | 'already-seated'
  | 'no-free-seat'
  | 'name-taken'
  | 'not-now'
  | 'not-away'
  | 'too-fast';

/** Why a server turns a request down, with the HTTP status that it gives. */
export const DENIALS = {
  malformed: 400,
  'other-origin': 403,
  'no-such-room': 404,
  'other-build': 409,
  'too-large': 413,
  'too-many-guesses': 429,
  'too-many-rooms': 429,
  'too-fast': 429,
  /** The stored room is damaged, or of a later version. */
  unreadable: 500,
  'server-full': 503,
  unavailable: 503,
} as const;

/** The code with which a server closes a connection, by its reason. */
export const CLOSINGS = {
  /** The seat has been opened on another device. */
  replaced: 4301,
  'room-full': 4302,
  'too-fast': 4303,
  /** Joining again will bring the room back as it was stored. */
  restarting: 4304,
  /** The game's save has no space for another move. */
  'too-long': 4305,
} as const;
export type Closing = keyof typeof CLOSINGS;

/** `no-server`: the address answers, but has no rooms. `unreachable`: it does not answer. */
export type Trouble = keyof typeof DENIALS | Closing | 'no-server' | 'unreachable';

export class RoomError extends Error {
  readonly reason: Trouble;

  constructor(reason: Trouble, message: string = reason) {
    super(message);
    this.reason = reason;
  }
}
