// What a finished game tells of the people who played it.

import { isTowerMove, type MatchRecord } from '../../match/engine/record';
import { peopleAt, type MatchSetup } from '../../match/setup';
import type { Result, Seat } from '../../rules/core/contract';
import { recordTableResult, type Showing } from './table-results';

export interface Played {
  readonly setup: Pick<MatchSetup, 'game' | 'seats' | 'seed'>;
  readonly record: Pick<MatchRecord, 'moves'>;
}

const blocksOf = ({ record }: Played, seat: Seat) =>
  record.moves.filter(isTowerMove).filter((move) => move.type === 'stack' && move.seat === seat);

function showingOf(game: Played, { winners, scores }: Result, seat: Seat): Omit<Showing, 'person'> {
  // The rules' own tie-breaks put a winner ahead of an equal score.
  const lead = (other: Seat) =>
    Number(winners.includes(other)) - Number(winners.includes(seat)) ||
    scores[other]! - scores[seat]!;
  const blocks = blocksOf(game, seat);
  const heights = blocks.flatMap((move) => (move.outcome === 'stood' ? move.blocks.length : []));
  return {
    behind: scores.filter((_, other) => lead(other) > 0).length,
    // Where everyone wins together, nobody has won against anybody.
    won: winners.includes(seat) && winners.length < scores.length,
    blocks: blocks.length,
    collapses: blocks.length - heights.length,
    tallest: Math.max(0, ...heights),
  };
}

/** Adds the game to the standings, unless it is there already. */
export async function recordForPeople(game: Played, result: Result): Promise<void> {
  const { setup } = game;
  const people = setup.seats.flatMap(({ person }, seat) => (person ? { person, seat } : []));
  if (people.length === 0) return;
  // An imported copy of a save has an id of its own, but the same deal and the same people.
  const id = [setup.game, setup.seed, ...people.map(({ person }) => person)].join(' ');
  await recordTableResult(id, {
    version: 1,
    game: setup.game,
    at: Date.now(),
    inCompany: peopleAt(setup).length > 1,
    showings: people.map(({ person, seat }) => ({ person, ...showingOf(game, result, seat) })),
  });
}
