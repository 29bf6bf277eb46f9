// Every message between a host and its clients. Each is sent as JSON text.

import * as v from 'valibot';
import type { Hint } from '../games/bot';
import { COUNT } from '../games/move-schema';
import { HAND_LEVELS } from '../hands/hand';
import type { HandProfile } from '../hands/profile';
import { fields, listOfItems, oneOf } from '../input/schema';
import type { Pose } from '../physics/block';
import type { TowerSettings } from '../physics/preset';
import type { Decision, GameTypes, Result, Seat, Viewer } from '../rules/core/contract';
import type { InputLog } from './input-log';
import { SPEEDS, type Speed } from './pace';
import { CONTROLS, HANDICAP, PLACING } from './schemas';
import type { TableSetup } from './setup';
import type { TowerActionFacts } from './tower-script';

/** In characters. A longer message from a client is refused unread. */
export const LONGEST_MESSAGE = 16_000;

/** `version` is that of the update which the message answers. */
export const CLIENT_MESSAGE = v.variant('type', [
  /** The moves of one step, which are taken whole or not at all. The game has their schema. */
  v.strictObject({
    type: v.literal('play'),
    version: COUNT,
    moves: listOfItems(v.unknown(), 1, 64),
  }),
  v.strictObject({ type: v.picklist(['undo', 'clear-wreck', 'hint']), version: COUNT }),
  v.strictObject({ type: v.literal('place'), version: COUNT, placing: PLACING }),
  /** One entry for each tick of a tower action, from tick `from` on. `null` changes nothing. */
  v.strictObject({
    type: v.literal('controls'),
    action: COUNT,
    from: COUNT,
    ticks: listOfItems(v.nullable(fields(CONTROLS)), 1, 60),
  }),
  v.strictObject({
    type: v.literal('help'),
    seat: COUNT,
    help: fields({
      hand: v.optional(v.nullable(oneOf(HAND_LEVELS))),
      handicap: v.optional(HANDICAP),
    }),
  }),
  /** The screen has worked out a hint by itself, as it can for a block, and has shown it. */
  v.strictObject({ type: v.literal('hinted'), seat: COUNT }),
  /** At a shared screen: the person who is waited for has it, or it has been out of sight. */
  v.strictObject({ type: v.picklist(['take-screen', 'put-down']) }),
  /** How fast the host makes the moves that are nobody's choice. `null` holds them. */
  v.strictObject({ type: v.literal('pace'), speed: v.nullable(oneOf(SPEEDS)) }),
]);
export type ClientMessage = v.InferOutput<typeof CLIENT_MESSAGE>;

/**
 * How a person is asked to say that they have the screen.
 * - `curtain`: it may be in other hands, and their cards come next.
 * - `cards`: they have it, and only put their cards away while the table watched.
 * - `bar`: it may be in other hands, and nothing that comes next is secret.
 */
export type HandOver = 'curtain' | 'cards' | 'bar';

/** Who is looking at one screen. */
export interface Audience {
  readonly viewer: Viewer;
  /** The person whose decision needs no secret, and who makes it with the others looking on. */
  readonly inPublic: Seat | null;
  /** No control is live until this person has taken the screen. */
  readonly waitsFor: Seat | null;
  readonly handOver: HandOver | null;
}

/** Where the game stands, as one screen may know it. */
export interface ViewerState<G extends GameTypes = GameTypes> extends Audience {
  /** It rises whenever the position changes. */
  readonly version: number;
  readonly view: G['view'];
  /** The views of other seats that this screen may consult: open hands, or that of `inPublic`. */
  readonly otherViews: Readonly<Partial<Record<Seat, G['view']>>>;
  readonly movesMade: number;
  /** So many events at the end of the log come from the last step of play. */
  readonly newEvents: number;
  /** So many events came before the last step of the person who is waited for, or else the viewer's. */
  readonly eventsSeen?: number | undefined;
  readonly pending: readonly Decision[];
  /** The seat whose move this screen is asked for now. */
  readonly deciding: Seat | null;
  /** The version at which that decision began. Others may have answered theirs since. */
  readonly askedAt?: number | undefined;
  /** The next move is a person's, but leaves them no choice, so the host will make it. */
  readonly forced: boolean;
  readonly canUndo: boolean;
  readonly result: Result | null;
  /** The frozen tower. */
  readonly tower: readonly Pose[];
  /** By seat, in a game with a tower. A person's own is learnt from their blocks so far. */
  readonly hands: readonly HandProfile[];
  /** The person whose block has touched the tower, and whose help must stay until its verdict. */
  readonly helpFixedFor: Seat | null;
  /** The game is over and is being looked at again, so `otherViews` has every other seat's. */
  readonly isReplay?: true;
}

export interface TableFacts {
  readonly setup: TableSetup;
  /** `null` in a game without a tower. */
  readonly towerSettings: TowerSettings | null;
  /** Only if the players are at separate devices. */
  readonly remote?: RemoteTerms;
}

/** The host of a remote table keeps its own time, and no one screen can pause or hurry it. */
export interface RemoteTerms {
  readonly speed: Speed;
  readonly hints: boolean;
}

export interface AnnouncedAction extends TowerActionFacts {
  readonly id: number;
  /** This client runs the action's clock, and sends its ticks. Others are sent them. */
  readonly drives: boolean;
  /** How far the host has run it, and with what controls if the client has not yet heard of it. */
  readonly ticks: number;
  readonly inputs: InputLog;
}

export interface Update<G extends GameTypes = GameTypes> {
  readonly type: 'update';
  /** It builds on nothing that the screen has been told before, or has run by itself. */
  readonly afresh?: true;
  readonly snapshot: ViewerState<G>;
  /** In the first update, and whenever it changes. */
  readonly table?: TableFacts;
  /** These take the place of the viewer's events from index `from` on. */
  readonly log: { readonly from: number; readonly events: readonly G['event'][] };
  readonly action: AnnouncedAction | null;
}

/** The rules' own refusals come as they are. */
export interface Refusal {
  readonly reason: string;
}

export type HostMessage<G extends GameTypes = GameTypes> =
  | Update<G>
  | Extract<ClientMessage, { type: 'controls' }>
  | {
      readonly type: 'refused';
      readonly request?: ClientMessage['type'];
      readonly refusal: Refusal;
    }
  | { readonly type: 'hint'; readonly hint: Hint<G> }
  /** A bug has stopped a bot. */
  | { readonly type: 'failed'; readonly cause: string };

/** Joins a host, which sends its first update before this returns. Gives the way to write to it. */
export type Connect = (receive: (message: string) => void) => (message: string) => void;
