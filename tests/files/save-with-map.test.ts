import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJsonFile } from '../../src/files/json-text';
import { checkSave, saveOf } from '../../src/files/save';
import { CATALOGUE } from '../../src/games/catalogue';
import { powerGrid } from '../../src/games/power-grid';
import { createMatch } from '../../src/match/match';
import { playOut } from '../../src/match/play-out';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { ROAD } from '../rules/power-grid/table';

const CHOICES = { map: ROAD, regions: [2, 3, 4], openMoney: true };

async function savedWith(choices, game = 'power-grid') {
  const seats = [seatFor('human'), seatFor('human')];
  const setup = { game, seats, preset: PRESETS.standard, seed: 1, ...choices };
  return JSON.parse(JSON.stringify(saveOf(createMatch(await CATALOGUE[game].load(), setup))));
}

test('a save keeps the map, its regions and open money', async () => {
  const { setup, record } = await checkSave(await savedWith(CHOICES));
  expect(setup).toMatchObject(CHOICES);
  expect(record.state).toMatchObject({ land: { map: ROAD, regions: [2, 3, 4] }, openMoney: true });
});

test('a save of version 1 opens in mid-auction, and plays on to the end', async () => {
  const file = parseJsonFile(readFileSync('tests/fixtures/save-with-map-v1.json'));
  const { setup, record } = await checkSave(file);
  expect(record).toEqual(file.record);
  expect(record.state.phase.name).toBe('bidding');
  expect((await playOut(createMatch(powerGrid, setup, record))).ending).toBe('cities');
});

test('a save opens on its own map, whatever the built-in one has become', async () => {
  const file = await savedWith({ map: ROAD });
  delete file.setup.map;
  expect((await checkSave(file)).record.state.land.map).toEqual(ROAD);
});

test.each([
  [({ setup }) => setup.map.links.pop(), 'setup.map: regions[5], "F": no links lead'],
  [
    ({ setup }) => setup.map.links[3].cost++,
    'record.options.map.links[3].cost: is not what setup.map says',
  ],
  [({ setup }) => setup.regions[2]++, 'record.options.regions[2]: is not what setup.regions says'],
  [
    ({ setup }) => delete setup.openMoney,
    'record.options.openMoney: is not what setup.openMoney says',
  ],
  [
    ({ setup, record }) => delete setup.map && delete record.options.map,
    'record.options.map: is not a map',
  ],
  [
    ({ setup, record }) => (setup.regions = record.options.regions = [0, 2, 4]),
    'record.options: no game can be dealt from these',
  ],
])('a damaged one is refused, naming the place (%#)', async (damage, message) => {
  const file = await savedWith(CHOICES);
  damage(file);
  await expect(checkSave(file)).rejects.toThrow(message);
});

test.each(Object.keys(CHOICES))('a game without a map refuses setup.%s', async (key) => {
  const file = await savedWith({ [key]: CHOICES[key] }, 'reactor-99');
  await expect(checkSave(file)).rejects.toThrow(`setup.${key}: reactor-99 has no map`);
});
