import { expect, test } from 'vitest';
import { playOut } from '../../../../src/match/engine/play-out';
import { standingOf } from '../../../../src/ui/games/power-grid/boards/standing';
import { logLine, poweredByRound } from '../../../../src/ui/games/power-grid/log';
import { nameSeats } from '../../../../src/ui/kit/seats';
import { tableAt } from '../../../rules/power-grid/table';
import { stagedGrid } from './staged';

test('every event is worded, and the graph runs from nothing to the final score', async () => {
  const match = stagedGrid(['regular', 'regular', 'regular'], () => true);
  const { scores, rounds } = await playOut(match);
  const log = match.log(null);
  const seats = nameSeats(match.setup.seats);
  for (const event of log) expect(logLine(event, seats).text).not.toMatch(/undefined|NaN|^$/);
  const graph = poweredByRound(log);
  expect([graph.length, graph[0], graph.at(-1)]).toEqual([rounds + 1, [0, 0, 0], scores]);
});

test('each company says where it stands in an auction', () => {
  const table = tableAt('choosing');
  const standings = () => [0, 1, 2].map((seat) => standingOf(table.state, table.events, seat));
  table.play(0, 'choose', { plant: 20 });
  table.play(0, 'bid', { amount: 22 });
  table.play(1, 'pass');
  expect(standings()).toEqual(['Leads 22', 'Passed', null]);
  table.play(2, 'pass');
  table.play(1, 'pass');
  expect(standings()).toEqual(['Paid 22', 'Sat out', null]);
});
