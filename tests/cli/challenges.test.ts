import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHALLENGE_IDS } from '../../src/solo/challenges/order';
import { json, run, scratch } from './run';

const simulate = (id, bot) => ['simulate', '--challenge', id, '--seats', bot, '--workers', '1'];

test('challenges lists them in order, each with its title and its game', async () => {
  const list = await json('challenges');
  expect(list.map(({ id }) => id)).toEqual(CHALLENGE_IDS);
  expect(list).toContainEqual({ id: 'smog', title: 'Smog', game: 'power-failure', kind: 'game' });
});

test('a bot that minds the goal wins medals, in saves that replay', async () => {
  const folder = scratch('saves');
  const { games } = await json(
    ...simulate('on-tiptoe', 'expert'),
    '--games',
    '2',
    '--save',
    folder,
  );
  expect(games.map(({ medals }) => medals)).toEqual([3, 3]);
  const checked = await json('check', join(folder, readdirSync(folder)[0]));
  expect(checked).toMatchObject({ replays: true, moves: 7 });
});

test('a careless bot wins none in a puzzle', async () => {
  expect((await json(...simulate('small-print', 'novice'))).games).toMatchObject([{ medals: 0 }]);
});

test.each([
  [simulate('fog', 'expert'), /--challenge: "fog"/],
  [simulate('smog', 'expert,novice'), /--seats: "expert,novice"/],
  [[...simulate('smog', 'expert'), '--preset', 'gentle'], /--challenge.*--preset/],
  [['simulate', '--seats', 'expert,expert'], /--game.*--challenge/],
])('%j is refused', async (args, cause) => {
  expect(await run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
