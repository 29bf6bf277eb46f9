// A game takes a copy of all that it needs of a person. So its save stands alone, and replays the
// same whatever becomes of them.

import { CATALOGUE, type GameId } from '../../games/catalogue';
import { HANDICAPS } from '../../hands/handicaps';
import { headStartOf, withHeadStarts } from '../../match/head-start';
import type { SeatSetup, TableSetup } from '../../match/setup';
import { looksAt } from '../../match/share-looks';
import { personWith } from './household';
import type { Person } from './person';
import { household } from './stores';

function seatOf({ id, name, help, releases }: Person, game: GameId): SeatSetup {
  return {
    player: 'human',
    name,
    hand: help.hand,
    handicap: HANDICAPS[help.handicap],
    person: id,
    ...(CATALOGUE[game].shape && releases.length > 0 && { learnt: releases }),
  };
}

function asGuest({ person: _person, look: _look, learnt: _learnt, ...seat }: SeatSetup): SeatSetup {
  return seat;
}

/** The table with its people as they are today. One who has gone, or sits twice, plays as a guest. */
export function dealIn(table: TableSetup): TableSetup {
  const { game, choices = {} } = table;
  if (!table.seats.some(({ person }) => person)) return table;
  const people = table.seats
    .map(({ person }) => (person ? personWith(household.getState(), person) : undefined))
    .map((person, seat, all) => (all.indexOf(person) === seat ? person : undefined));
  const looks = looksAt(people.map((person) => person?.look));
  const seats = people.map((person, seat) => ({
    ...(person ? seatOf(person, game) : asGuest(table.seats[seat]!)),
    look: looks[seat]!,
  }));
  const levels = people.map((person, seat) => person?.help.headStart ?? headStartOf(table, seat));
  return { ...table, seats, choices: withHeadStarts(game, choices, levels) };
}
