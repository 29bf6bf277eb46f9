import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJsonFile } from '../../src/files/json-text';
import { checkSave, saveOf } from '../../src/files/save';
import { CATALOGUE } from '../../src/games/catalogue';
import { powerGrid } from '../../src/games/power-grid/game';
import { mapFileOf } from '../../src/games/power-grid/map-file';
import { createMatch } from '../../src/match/engine/match';
import { playOut } from '../../src/match/engine/play-out';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { fuel, ROAD } from '../rules/power-grid/table';

const CHOICES = { map: mapFileOf(ROAD), regions: [2, 3, 4], openMoney: true };

async function savedWith(choices, game = 'power-grid') {
  const seats = [seatFor('human'), seatFor('human')];
  const setup = { game, seats, preset: PRESETS.standard, seed: 1, choices };
  return JSON.parse(JSON.stringify(saveOf(createMatch(await CATALOGUE[game].load(), setup))));
}

test('a save keeps the map, its regions and open money', async () => {
  const { setup, record } = await checkSave(await savedWith(CHOICES));
  expect(setup.choices).toEqual(CHOICES);
  expect(record.state).toMatchObject({ land: { map: ROAD, regions: [2, 3, 4] }, openMoney: true });
});

test('a save of version 1 opens in mid-auction, and plays on to the end', async () => {
  const file = parseJsonFile(readFileSync('tests/fixtures/save-with-map-v1.json'));
  const { setup, record } = await checkSave(file);
  expect(record).toEqual({ ...file.record, revision: powerGrid.rules.revision });
  expect(record.state.phase.name).toBe('bidding');
  expect((await playOut(createMatch(powerGrid, setup, record))).ending).toBe('cities');
});

test.each([
  ['coal', 2, true],
  ['oil', 0, false],
])(
  'a released save in which a hybrid full of coal burnt %s opens as it was',
  async (_, hybridCoal, replays) => {
    const released = {
      ...powerGrid,
      rules: { ...powerGrid.rules, revision: 1, refusal: () => null },
    };
    const seats = [seatFor('human'), seatFor('human')];
    const match = createMatch(released, {
      game: 'power-grid',
      seats,
      preset: PRESETS.standard,
      seed: 1,
    });
    const decider = () => match.store.getState().pending[0].by;
    const play = (type, rest) => match.play({ type, seat: decider(), ...rest });
    const owner = decider();
    function finishRound(bought, firing) {
      for (const _ of seats) play('buy', { fuel: fuel(decider() === owner ? bought : {}) });
      for (const _ of seats) play('stop-building');
      for (const _ of seats)
        play('fire', decider() === owner ? firing : { plants: [], hybridCoal: 0 });
    }
    play('choose', { plant: 5 });
    play('bid', { amount: 5 });
    play('pass');
    play('choose', { plant: 4 });
    finishRound({}, { plants: [], hybridCoal: 0 });
    play('choose', { plant: 3 });
    play('bid', { amount: 3 });
    play('pass');
    play('pass');
    finishRound({ coal: 4, oil: 2 }, { plants: [5], hybridCoal });

    const file = JSON.parse(JSON.stringify(saveOf(match)));
    expect(await checkSave(file)).toMatchObject({ replays, record: { state: file.record.state } });
  },
);

test('a save opens on its own map, whatever the built-in one has become', async () => {
  const file = await savedWith({ map: CHOICES.map });
  delete file.setup.map;
  expect((await checkSave(file)).record.state.land.map).toEqual(ROAD);
});

test.each([
  [({ setup }) => setup.map.links.pop(), 'setup.map: links: no links lead from "0" to "41"'],
  [
    ({ setup }) => setup.map.links[3].cost++,
    'record.options.map.links[3].cost: is not what setup.map says',
  ],
  [({ setup }) => setup.regions[2]++, 'record.options.regions[2]: is not what setup.regions says'],
  [({ setup }) => (setup.regoins = []), 'setup: unknown key "regoins"; did you mean "regions"?'],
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
  const file = await savedWith({}, 'reactor-99');
  file.setup[key] = CHOICES[key];
  await expect(checkSave(file)).rejects.toThrow(`setup.${key}: reactor-99 has no ${key}`);
});
