import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { json, run, scratch } from './run';

const SIMULATE = ['simulate', '--seats', 'regular,novice', '--tower', 'odds', '--game'];

test('a printed deck passes the check, and once edited is the one that is played', async () => {
  const deck = await json('deck', 'power-on');
  for (const city of deck.cities) city.stars = 50;
  const path = scratch('deck.json', deck);
  expect(await json('check', path)).toMatchObject({ kind: 'deck', actions: 61, cities: 15 });
  const { games } = await json(...SIMULATE, 'power-on', '--deck', path);
  expect(games[0].scores.map((stars) => stars % 50)).toEqual([0, 0]);
  expect(Math.max(...games[0].scores)).toBeGreaterThan(0);
});

test("another game's deck is bad input", async () => {
  const path = 'tests/fixtures/deck-v1.json';
  const { status, stderr } = await run(...SIMULATE, 'power-failure', '--deck', path);
  expect(status).toBe(2);
  expect(stderr).toContain(`${path}: game: this deck is for power-on`);
});

test('the sheet, as CSV or as a workbook, plays the games of the built-in deck', async () => {
  const [sheet, workbook] = [scratch('deck.csv'), scratch('deck.xlsx')];
  writeFileSync(sheet, (await run('deck', 'power-on', '--csv')).stdout);
  await run('deck', 'power-on', '--from', sheet, '--xlsx', workbook);
  expect(await json('check', sheet)).toMatchObject({ kind: 'deck', game: 'power-on', actions: 61 });
  const play = (...flags) => json(...SIMULATE, 'power-on', '--workers', '1', ...flags);
  expect(await play('--deck', workbook)).toEqual(await play());
});

test('a workbook never replaces a file', async () => {
  const path = scratch('box.xlsx', 'filled in');
  const { status, stderr } = await run('deck', 'power-on', '--xlsx', path);
  expect([status, readFileSync(path, 'utf8')]).toEqual([2, '"filled in"']);
  expect(stderr).toContain('is already there');
});
