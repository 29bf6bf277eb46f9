// A room as the database holds it, beside its game's save.

import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { checkSetup, setupFileOf } from '../files/save';
import { COUNT } from '../games/move-schema';
import { checked, checkHeading, fields, listOfItems, oneOf, textUpTo } from '../input/schema';
import type { RemoteTerms } from '../match/protocol';
import { withoutDeal, type TableSetup } from '../match/setup';
import { BELONGINGS, TERMS, type Belongings, type Stage } from '../rooms/protocol';
import type { Seat } from '../rules/core/contract';

const VERSION = 1;

export interface StoredRoom {
  readonly table: TableSetup;
  readonly terms: RemoteTerms;
  /** By seat: the digest of its person's secret, or `null` if it is free or a bot's. */
  readonly owners: readonly (string | null)[];
  /** By seat, until the first game begins and its table takes them in. */
  readonly belongings: readonly (Belongings | null)[];
  readonly covered: readonly Seat[];
  /** See `SeatStatus.missedEnding`. */
  readonly missedEnding: readonly Seat[];
  readonly gamesBegun: number;
  /** The save says both too, but is slow to open. */
  readonly stage: Stage;
  readonly waitingFor: readonly Seat[];
}

const ROOM = fields({
  kind: v.literal('room'),
  version: v.literal(VERSION),
  setup: v.unknown(),
  terms: TERMS,
  owners: listOfItems(v.nullable(textUpTo(64)), 1, 6),
  belongings: v.optional(listOfItems(v.nullable(BELONGINGS), 0, 6), []),
  covered: listOfItems(COUNT, 0, 6),
  missedEnding: v.optional(listOfItems(COUNT, 0, 6), []),
  gamesBegun: COUNT,
  stage: oneOf(['lobby', 'playing', 'over']),
  waitingFor: listOfItems(COUNT, 0, 6),
});

export function writeRoom({ table, ...rest }: StoredRoom): string {
  const setup = setupFileOf({ ...table, seed: 0 });
  return JSON.stringify({ kind: 'room', version: VERSION, setup, ...rest });
}

export function readRoom(text: string): StoredRoom {
  const value: unknown = JSON.parse(text);
  checkHeading(value, 'room', VERSION);
  const { kind: _kind, version: _version, setup, ...rest } = checked(ROOM, value);
  return { table: withoutDeal(checkSetup(setup)), ...rest };
}

/** A copy of the database is not enough to take a seat. */
export const digestOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

export function seatOf({ owners }: StoredRoom, secret: string | undefined): Seat | null {
  const seat = secret === undefined ? -1 : owners.indexOf(digestOf(secret));
  return seat < 0 ? null : seat;
}
