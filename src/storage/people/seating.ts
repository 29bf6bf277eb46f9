// Who sits at the table, from one game to the next.

import { createStore } from 'zustand/vanilla';
import { HANDICAPS } from '../../hands/handicaps';
import { seatFor } from '../../match/seat';
import type { SeatSetup } from '../../match/setup';
import { personWith } from './household';
import type { Person } from './person';
import {
  remaining,
  seatsFor,
  toggled,
  withPeople,
  type SeatChoice,
  type TableSize,
} from './seat-choice';
import { household, storedSeating } from './stores';

/** The seats with their guests, until the page closes or the `stored` ones are replaced. */
let thisVisit: Record<'seats' | 'stored', readonly SeatChoice[]> | undefined;

function seatsNow(): readonly SeatChoice[] {
  const { seats } = storedSeating.getState();
  return withPeople(thisVisit?.stored === seats ? thisVisit.seats : seats, household.getState());
}

export const seating = createStore(seatsNow);
for (const source of [household, storedSeating]) {
  source.subscribe(() => seating.setState(seatsNow(), true));
}

/** While a game's seats are all taken, those for whom it has none are kept for a larger game. */
export function rememberSeats(chosen: readonly SeatChoice[], mostSeats = Infinity): void {
  const waiting = chosen.length < mostSeats ? [] : seating.getState().slice(mostSeats);
  const seats = withPeople([...chosen, ...waiting], household.getState());
  const stored = remaining(seats.map((seat) => (seat.guest ? null : seat)));
  thisVisit = { seats, stored };
  storedSeating.setState({ seats: stored });
}

export function seatedPeople(): Person[] {
  return seating
    .getState()
    .flatMap(({ person }) => (person && personWith(household.getState(), person)) || []);
}

export function toggleSeat(person: Person, size: TableSize): void {
  rememberSeats(toggled(seatsFor(size, seating.getState()), person, size), size.mostSeats);
}

/** With the help of whoever has the first seat that is no bot's. */
export function usualPlayer(): SeatSetup {
  const help = seating.getState().find(({ player }) => player === 'human')?.help;
  return {
    ...seatFor('human'),
    ...(help && { hand: help.hand, handicap: HANDICAPS[help.handicap] }),
  };
}
