import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, run, scratch } from './run';

const SIMULATE = ['simulate', '--game', 'reactor-99', '--seats'];

test('six bots play to the last one standing, and check replays the save', async () => {
  const folder = scratch('saves');
  const seats = 'random,novice,regular,random,novice,regular';
  const { games } = await json(...SIMULATE, seats, '--save', folder);
  const [{ winners, scores, seed: _, ...rest }] = games;
  expect(scores.flatMap((tokens, seat) => (tokens > 0 ? seat : []))).toEqual(winners);
  expect(rest).toMatchObject({ collapses: 0, ending: 'last-standing' });
  expect(await json('check', join(folder, readdirSync(folder)[0]))).toMatchObject({
    kind: 'save',
    replays: true,
    result: { winners, scores, ...rest },
  });
});

test.each([
  [[...SIMULATE, 'regular,regular', '--preset', 'easier'], '--preset: reactor-99 has no tower'],
  [[...SIMULATE, 'regular,regular', '--tower', 'odds'], '--tower: reactor-99 has no tower'],
  [[...SIMULATE, Array(7).fill('regular').join()], 'reactor-99 needs 2 to 6 seats'],
  [['deck', 'reactor-99'], 'reactor-99 has no deck to choose'],
])('%j exits with 2', { timeout: 60_000 }, async (args, message) => {
  expect(await run(...args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
