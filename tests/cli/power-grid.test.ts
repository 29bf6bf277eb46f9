import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mapFileOf } from '../../src/games/power-grid/map-file';
import { roadThrough } from '../rules/power-grid/table';
import { json, run, scratch } from './run';

const SLOW = { timeout: 60_000 };
const SIMULATE = ['simulate', '--game', 'power-grid', '--seats', 'novice,regular,random'];
const MAP = 'tests/fixtures/map-v1.json';

const refusal = (message) => ({ status: 2, stdout: '', stderr: expect.stringContaining(message) });

test('map prints a file that check accepts', SLOW, async () => {
  expect(await json('check', scratch('map.json', await json('map')))).toEqual({
    kind: 'map',
    name: 'Aldermark',
    regions: 6,
    cities: 42,
    links: 85,
    players: [2, 3, 4, 5, 6],
  });
});

test('bots play on a map from a file, which the save then holds', SLOW, async () => {
  const map = JSON.parse(readFileSync(MAP, 'utf8'));
  for (const link of map.links) link.cost = 0;
  const folder = scratch('saves');
  const { games } = await json(...SIMULATE, '--map', scratch('free.json', map), '--save', folder);
  const [{ seed: _, ...result }] = games;
  expect(result).toMatchObject({ collapses: 0, ending: 'cities' });

  const path = join(folder, readdirSync(folder)[0]);
  const { setup, record } = JSON.parse(readFileSync(path, 'utf8'));
  const built = record.events.filter(({ type }) => type === 'city-connected');
  expect(setup.map).toEqual(map);
  expect(Math.max(...built.map(({ paid }) => paid))).toBeLessThanOrEqual(20);
  expect(await json('check', path)).toMatchObject({ kind: 'save', replays: true, result });
});

test('check and simulate name the city that a map leaves unlinked', SLOW, async () => {
  const map = JSON.parse(readFileSync(MAP, 'utf8'));
  map.links = map.links.filter(({ from, to }) => from !== 'Figtree' && to !== 'Figtree');
  const path = scratch('cut.json', map);
  expect(await run('check', path)).toEqual(refusal('"Figtree"'));
  expect(await run(...SIMULATE, '--map', path)).toEqual(refusal('"Figtree"'));
});

test('simulate refuses a map that is too small for its seats', SLOW, async () => {
  const path = scratch('small.json', mapFileOf(roadThrough([6, 6, 6])));
  const args = ['simulate', '--game', 'power-grid', '--seats', 'novice,novice', '--map', path];
  expect(await run(...args)).toEqual(refusal('--map: 2 players need 3 regions'));
});

test.each([
  [
    ['simulate', '--game', 'power-on', '--seats', 'novice,novice', '--map', MAP],
    '--map: power-on has no map',
  ],
  [[...SIMULATE, '--map', 'tests/fixtures/deck-v1.json'], 'deck-v1.json: kind'],
  [[...SIMULATE, '--deck', 'tests/fixtures/deck-v1.json'], 'power-grid'],
  [[...SIMULATE, '--tower', 'odds'], '--tower: power-grid has no tower'],
])('%j exits with 2', SLOW, async (args, message) => {
  expect(await run(...args)).toEqual(refusal(message));
});
