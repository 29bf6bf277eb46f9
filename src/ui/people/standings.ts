// Who has beaten whom, and who holds each title. All of it is counted afresh from the results.

import { personWith, type Household } from '../../storage/people/household';
import type { Person } from '../../storage/people/person';
import type { Showing, TableResult } from '../../storage/people/table-results';

/** A result, by the people of today. */
export interface Game extends Omit<TableResult, 'showings'> {
  readonly showings: ReadonlyMap<Person, Showing>;
}

/** If two who played each other have since been merged, the better showing counts. */
export function gamesOf(results: readonly TableResult[], household: Household): Game[] {
  return results.map((result) => {
    const worstFirst = result.showings.toSorted((a, b) => b.behind - a.behind);
    const showings = worstFirst.flatMap((showing) => {
      const person = personWith(household, showing.person);
      return person ? [[person, showing] as const] : [];
    });
    return { ...result, showings: new Map(showings) };
  });
}

/** Whether both played, and the one finished ahead of the other. */
export function hasBeaten({ showings }: Game, one: Person, other: Person): boolean {
  const [ours, theirs] = [showings.get(one), showings.get(other)];
  return ours !== undefined && theirs !== undefined && ours.behind < theirs.behind;
}

export interface Tally extends Pick<Showing, 'blocks' | 'collapses' | 'tallest'> {
  /** These two leave out games against bots alone, which the solo record has. */
  readonly games: number;
  readonly wins: number;
}

export function tallyOf(person: Person, games: readonly Game[]): Tally {
  const own = games.flatMap(({ showings }) => showings.get(person) ?? []);
  const shared = games.flatMap((game) => (game.inCompany && game.showings.get(person)) || []);
  return {
    games: shared.length,
    wins: shared.filter(({ won }) => won).length,
    blocks: own.reduce((sum, { blocks }) => sum + blocks, 0),
    collapses: own.reduce((sum, { collapses }) => sum + collapses, 0),
    tallest: own.reduce((most, { tallest }) => Math.max(most, tallest), 0),
  };
}

/** With fewer, a steady hand is mostly luck. */
const BLOCKS_FOR_STEADINESS = 20;

/** Each goes to whoever has the highest figure, if that is above 0. */
const TITLES = {
  champion: ({ wins }) => wins,
  tallest: ({ tallest }) => tallest,
  steadiest: ({ blocks, collapses }) =>
    blocks < BLOCKS_FOR_STEADINESS ? 0 : 1 - collapses / blocks,
  collapses: ({ collapses }) => collapses,
} satisfies Record<string, (tally: Tally) => number>;
export type Title = keyof typeof TITLES;

export interface Standing extends Tally {
  readonly person: Person;
  readonly titles: readonly Title[];
}

/** The most wins first. A tie shares a title. */
export function standingsOf(people: readonly Person[], games: readonly Game[]): Standing[] {
  const tallies = people.map((person) => ({ person, ...tallyOf(person, games) }));
  const holds = (tally: Tally, figure: (tally: Tally) => number) =>
    figure(tally) > 0 && tallies.every((other) => figure(other) <= figure(tally));
  return tallies
    .map((tally) => ({
      ...tally,
      titles: (Object.keys(TITLES) as Title[]).filter((title) => holds(tally, TITLES[title])),
    }))
    .toSorted((a, b) => b.wins - a.wins);
}

/** Two people, and how often each has finished ahead of the other. The leader comes first. */
export type Rivalry = readonly [Side, Side];
interface Side {
  readonly person: Person;
  readonly ahead: number;
}

/** The pairs who have met most often come first. */
export function rivalriesOf(people: readonly Person[], games: readonly Game[]): Rivalry[] {
  const side = (person: Person, other: Person): Side => ({
    person,
    ahead: games.filter((game) => hasBeaten(game, person, other)).length,
  });
  const meetings = ([one, other]: Rivalry) => one.ahead + other.ahead;
  return people
    .flatMap((one, index) =>
      people.slice(index + 1).map((other): Rivalry => {
        const [ours, theirs] = [side(one, other), side(other, one)];
        return ours.ahead < theirs.ahead ? [theirs, ours] : [ours, theirs];
      }),
    )
    .filter((rivalry) => meetings(rivalry) > 0)
    .toSorted((a, b) => meetings(b) - meetings(a));
}
