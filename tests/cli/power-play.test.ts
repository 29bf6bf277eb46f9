import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, run, scratch } from './run';

const SIMULATE = ['simulate', '--game', 'power-play', '--seats'];

test('four bots play to ten points, and check replays the save', async () => {
  const folder = scratch('saves');
  const { games } = await json(...SIMULATE, 'random,novice,regular,regular', '--save', folder);
  const [{ seed: _, ...result }] = games;
  const most = Math.max(...result.scores);
  expect(most).toBeGreaterThanOrEqual(10);
  expect(result).toMatchObject({
    winners: result.scores.flatMap((points, seat) => (points === most ? seat : [])),
    collapses: 0,
    ending: 'points',
  });
  const checked = await json('check', join(folder, readdirSync(folder)[0]));
  expect(checked).toMatchObject({ kind: 'save', replays: true, result });
});

test.each([
  [[...SIMULATE, 'regular,regular', '--hand', 'expert'], '--hand: power-play has no tower'],
  [[...SIMULATE, Array(5).fill('regular').join()], 'power-play needs 2 to 4 seats'],
  [['deck', 'power-play'], 'power-play has no deck to choose'],
])('%j exits with 2', { timeout: 60_000 }, async (args, message) => {
  const { status, stdout, stderr } = await run(...args);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
});
