// A game takes a copy of all that it needs of a person. So its save stands alone, and replays the
// same whatever becomes of them.

import { CATALOGUE, type GameId } from '../../games/catalogue';
import { HANDICAPS } from '../../hands/handicaps';
import type { Choices, SeatSetup, TableSetup } from '../../match/setup';
import { personWith } from './household';
import { looksAt } from './looks';
import type { Person } from './person';
import { household } from './stores';

export const offersHeadStart = (game: GameId) => 'headStart' in (CATALOGUE[game].choices ?? {});

/** The game's choices with these levels of head start, by seat, if it offers one and any is wanted. */
export function withHeadStarts(game: GameId, choices: Choices, levels: readonly number[]): Choices {
  const { headStart: _earlier, ...others } = choices;
  return offersHeadStart(game) && levels.some(Boolean) ? { ...others, headStart: levels } : others;
}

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
  const chosen = choices.headStart as readonly number[] | undefined;
  const levels = people.map((person, seat) => person?.help.headStart ?? chosen?.[seat] ?? 0);
  return { ...table, seats, choices: withHeadStarts(game, choices, levels) };
}
