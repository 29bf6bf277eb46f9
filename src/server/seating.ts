// Who sits where in a room. Each function gives the room after the change.

import { checkSetup } from '../files/save';
import { CATALOGUE } from '../games/catalogue';
import { InputError } from '../input/input-error';
import { openingRecord } from '../match/engine/opening';
import type { RemoteTerms } from '../match/protocol';
import { seatFor, STAND_IN } from '../match/seat';
import { peopleAt, type SeatSetup } from '../match/setup';
import type { CommandRefusal, RoomCommand } from '../rooms/protocol';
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
    covered: [],
    gamesBegun: 0,
    stage: 'lobby',
    waitingFor: [],
  };
}

function withOwner(room: StoredRoom, seat: Seat, name: string, owner: string | null): StoredRoom {
  const seats = room.table.seats.with(seat, { ...room.table.seats[seat]!, name });
  return { ...room, table: { ...room.table, seats }, owners: room.owners.with(seat, owner) };
}

export function sitDown(
  room: StoredRoom,
  { name, secret, seat: wanted }: Extract<RoomCommand, { type: 'sit' }>,
): StoredRoom | CommandRefusal {
  if (seatOf(room, secret) !== null) return 'already-seated';
  const free = peopleAt(room.table).filter((seat) => !room.owners[seat]);
  const seat = free.find((each) => each === (wanted ?? each));
  if (seat === undefined) return 'no-free-seat';
  const isTaken = room.table.seats.some((other) => other.name.toLowerCase() === name.toLowerCase());
  return isTaken ? 'name-taken' : withOwner(room, seat, name, digestOf(secret));
}

export const standUp = (room: StoredRoom, seat: Seat) => withOwner(room, seat, '', null);

export function fillWithBots(room: StoredRoom): StoredRoom {
  const seats = room.table.seats.map((each, seat) =>
    each.player === 'human' && !room.owners[seat] ? seatFor(STAND_IN) : each,
  );
  return { ...room, table: { ...room.table, seats } };
}
