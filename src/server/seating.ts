// Who sits where in a room. Each function gives the room after the change.

import { shallow } from 'zustand/vanilla/shallow';
import { checkSetup } from '../files/save';
import { CATALOGUE } from '../games/catalogue';
import { HANDICAPS } from '../hands/handicaps';
import { InputError } from '../input/input-error';
import { openingRecord } from '../match/engine/opening';
import { headStartOf, offersHeadStart, withHeadStarts } from '../match/head-start';
import type { RemoteTerms } from '../match/protocol';
import { seatFor, STAND_IN } from '../match/seat';
import { peopleAt, type SeatSetup, type TableSetup } from '../match/setup';
import { looksAt } from '../match/share-looks';
import type { Belongings, CommandRefusal, RoomCommand } from '../rooms/protocol';
import type { Seat } from '../rules/core/contract';
import { scenarioOf } from '../solo/scenario';
import { digestOf, seatOf, type StoredRoom } from './stored-room';

/** A seat keeps the help that was set for it, and nothing about whoever had it in the form. */
function vacant(seat: SeatSetup): SeatSetup {
  const { player, hand, handicap } = seat;
  return player === 'human' ? { player, name: '', hand, handicap } : seat;
}

/** From a set-up as a save holds it, unchecked. Throws an `InputError` if it makes no room. */
export async function newRoom(file: unknown, terms: RemoteTerms): Promise<StoredRoom> {
  const setup = checkSetup(file);
  const { game, seats, preset, choices, first, choicesWait } = setup;
  if (peopleAt(setup).length === 0) throw new InputError('setup.seats: a room needs a person');
  // Its author would know the deal.
  if (scenarioOf(setup)) throw new InputError('setup.scenario: a room cannot play a scenario');
  openingRecord(await CATALOGUE[game].load(), setup);
  return {
    table: { game, seats: seats.map(vacant), preset, choices, first, choicesWait },
    terms,
    owners: seats.map(() => null),
    belongings: [],
    covered: [],
    missedEnding: [],
    gamesBegun: 0,
    stage: 'lobby',
    waitingFor: [],
  };
}

interface Occupant {
  readonly name: string;
  readonly owner: string | null;
  readonly brings?: Belongings | undefined;
}

function withOccupant(room: StoredRoom, seat: Seat, { name, owner, brings }: Occupant): StoredRoom {
  const seats = room.table.seats.with(seat, { ...room.table.seats[seat]!, name });
  return {
    ...room,
    table: { ...room.table, seats },
    owners: room.owners.with(seat, owner),
    belongings: seats.map((_, each) => (each === seat ? brings : room.belongings[each]) ?? null),
  };
}

/** The seat that set-up gave this very help was meant for them, and one with other help was not. */
function suitedSeat({ table }: StoredRoom, free: readonly Seat[], brings: Belongings | undefined) {
  const suits = (seat: Seat) =>
    brings !== undefined &&
    table.seats[seat]!.hand === brings.hand &&
    shallow(table.seats[seat]!.handicap, HANDICAPS[brings.handicap]) &&
    headStartOf(table, seat) === (offersHeadStart(table.game) ? brings.headStart : 0);
  return free.find(suits) ?? free[0];
}

export function sitDown(
  room: StoredRoom,
  { name, secret, seat: wanted, brings }: Extract<RoomCommand, { type: 'sit' }>,
): StoredRoom | CommandRefusal {
  if (seatOf(room, secret) !== null) return 'already-seated';
  const free = peopleAt(room.table).filter((seat) => !room.owners[seat]);
  const seat = wanted ?? suitedSeat(room, free, brings);
  if (seat === undefined || !free.includes(seat)) return 'no-free-seat';
  const isTaken = room.table.seats.some((other) => other.name.toLowerCase() === name.toLowerCase());
  if (isTaken) return 'name-taken';
  return withOccupant(room, seat, { name, owner: digestOf(secret), brings });
}

export function standUp(room: StoredRoom, seat: Seat): StoredRoom {
  return withOccupant(room, seat, { name: '', owner: null });
}

/** With what its people have brought. Where they have no help of one kind, their seat's stands. */
export function tableOf({ table, belongings }: StoredRoom): TableSetup {
  if (!belongings.some(Boolean)) return table;
  const looks = looksAt(table.seats.map((_, seat) => belongings[seat]?.look));
  const seats = table.seats.map((each, seat) => {
    const { hand = null, handicap = 'none' } = belongings[seat] ?? {};
    const hasHelp = hand !== null || handicap !== 'none';
    return { ...each, look: looks[seat]!, ...(hasHelp && { hand, handicap: HANDICAPS[handicap] }) };
  });
  const levels = seats.map((_, seat) => belongings[seat]?.headStart || headStartOf(table, seat));
  return { ...table, seats, choices: withHeadStarts(table.game, table.choices ?? {}, levels) };
}

/** The table of the first game. A bot takes each free seat, without the help that was set for it. */
export function openingTable(room: StoredRoom): TableSetup {
  const table = tableOf(room);
  const isFree = (seat: Seat) => table.seats[seat]!.player === 'human' && !room.owners[seat];
  const seats = table.seats.map((each, seat) =>
    isFree(seat) ? { ...seatFor(STAND_IN), ...(each.look && { look: each.look }) } : each,
  );
  const levels = seats.map((_, seat) => (isFree(seat) ? 0 : headStartOf(table, seat)));
  return { ...table, seats, choices: withHeadStarts(table.game, table.choices ?? {}, levels) };
}
