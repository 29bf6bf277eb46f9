// A name that is typed into the set-up form becomes a person when the game starts.

import type { Look } from '../../match/look';
import { freshLook, looksAt } from '../../match/share-looks';
import { personCalled } from '../../storage/people/people';
import type { Person } from '../../storage/people/person';
import { isNewcomer, type SeatChoice } from '../../storage/people/seat-choice';

export function welcomeNewcomers(seats: readonly SeatChoice[]): SeatChoice[] {
  return seats.map((seat, index) =>
    isNewcomer(seats, index) ? { ...seat, person: personCalled(seat.name, seat.help).id } : seat,
  );
}

/** The look that each seat will have in the game, with that which a newcomer will be given. */
export function looksOf(seats: readonly SeatChoice[], people: readonly Person[]): Look[] {
  const taken = people.map(({ look }) => look);
  return looksAt(
    seats.map(({ person }, index) => {
      if (!isNewcomer(seats, index)) return people.find(({ id }) => id === person)?.look;
      taken.push(freshLook(taken));
      return taken.at(-1);
    }),
  );
}
