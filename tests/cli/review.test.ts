import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSave } from '../../src/files/save';
import { reviewGame } from '../../src/solo/review/review';
import { json, run, scratch } from './run';

const released = (name) => `tests/fixtures/saves-v1/${name}.json`;
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('a released save has the same review in the command as anywhere else', async () => {
  const path = released('power-on-finished');
  const review = await json('review', path);
  expect(Object.keys(review.moves[0])).toEqual(['index', 'seat', 'chance', 'loss']);
  expect(review).toEqual(JSON.parse(JSON.stringify(await reviewGame(await checkSave(read(path))))));
});

test.each([
  ['power-failure-mid-play', 'the game is unfinished'],
  ['reactor-99-finished', 'reactor-99 has no tower'],
])('%s is refused, with its name and the cause', async (name, cause) => {
  const { status, stdout, stderr } = await run('review', released(name), '--json');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(`${released(name)}: ${cause}`);
});

test('a save whose moves lead elsewhere is refused', async () => {
  const save = read(released('power-on-finished'));
  save.record.moves.pop();
  expect((await run('review', scratch('cut.json', save))).status).toBe(2);
});

test('a game of earlier rules that no longer replays is refused', async () => {
  const { setup, record } = await checkSave(read(released('power-on-finished')));
  const older = { setup, record: { ...record, revision: 0 } };
  await expect(reviewGame(older)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('no longer replay'),
  });
});
