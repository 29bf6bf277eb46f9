// People at a table, and games for them to have played.

import { seatFor } from '../../../src/match/seat';
import { PRESETS } from '../../../src/physics/presets';
import { dealIn } from '../../../src/storage/people/deal-in';
import { personCalled } from '../../../src/storage/people/people';
import { recordForPeople } from '../../../src/storage/people/record-game';
import { household } from '../../../src/storage/people/stores';
import { readTableResults, tableResults } from '../../../src/storage/people/table-results';
import { gamesOf, standingsOf } from '../../../src/ui/people/standings';

export const RELEASE = {
  offAim: { x: 0.1, z: 0 },
  toSteady: { x: 0, z: 0 },
  offCalm: 0.2,
  late: 0,
  hovered: 2,
};

export const everyone = () => household.getState().people;
export const names = () => everyone().map(({ name }) => name);

/** A name is a person's, and `null` a guest. */
export function tableOf(who, game = 'power-failure') {
  const seats = who.map((name) => ({
    ...seatFor('human'),
    ...(name && { person: personCalled(name).id }),
  }));
  return dealIn({ game, seats, preset: PRESETS.standard });
}

export const stood = (seat, height) => ({
  type: 'stack',
  seat,
  outcome: 'stood',
  blocks: Array(height).fill([]),
});
export const fell = (seat) => ({ type: 'stack', seat, outcome: 'collapsed', why: null });

/** Above any seed that a test names. */
let deals = 1000;

/** Records a game that they finished in this order, unless the `result` says otherwise. */
export function finish(
  who,
  { game = 'power-failure', seed = ++deals, moves = [], ...result } = {},
) {
  return recordForPeople(
    { setup: { ...tableOf(who, game), seed }, record: { moves } },
    { winners: [0], scores: who.map((_, seat) => who.length - seat), ...result },
  );
}

export async function games() {
  await readTableResults();
  return gamesOf(tableResults.getState(), household.getState());
}

/** By name. */
export async function standings() {
  const rows = standingsOf(everyone(), await games());
  return Object.fromEntries(rows.map(({ person, ...row }) => [person.name, row]));
}
