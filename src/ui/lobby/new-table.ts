import { seatFor } from '../../match/seat';
import { peopleAt, type TableSetup } from '../../match/setup';
import type { Seat } from '../../rules/core/contract';

/** The bots' seats that are first offered to people, so that the room has space for two. */
export function seatsToOffer(table: TableSetup): Seat[] {
  const people = peopleAt(table);
  const bots = [...table.seats.keys()].filter((seat) => !people.includes(seat));
  return bots.slice(0, Math.max(0, 2 - people.length));
}

/** A seat keeps its help. Who had it in the form is no business of the server's. */
export function tableForRoom(table: TableSetup, offered: readonly Seat[]): TableSetup {
  const seats = table.seats.map((each, seat) => {
    if (offered.includes(seat)) return seatFor('human');
    const { player, hand, handicap } = each;
    return player === 'human' ? { player, name: '', hand, handicap } : each;
  });
  return { ...table, seats };
}
