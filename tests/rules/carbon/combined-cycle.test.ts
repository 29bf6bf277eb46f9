import { describe, expect, test } from 'vitest';
import { energySoFar } from '../../../src/rules/carbon/energy';
import { SPARE, stage } from './table';
import { TOWER_GAMES } from './tower-games';

const CYCLES = ['combined-cycle-1', 'combined-cycle-2'];
const FUEL = ['gas-fuel-1', 'gas-fuel-2'];
const made = (game) => game.logged('plants-activated').map(({ energy }) => energy);
const table = (id) =>
  stage(TOWER_GAMES[id], {
    hand: [...CYCLES, ...FUEL, SPARE[0]],
    plants: ['gas-plant-1', 'gas-plant-2', 'coal-plant-1'],
  });

describe.each([
  ['power-failure', 4, 3],
  ['power-on', 3, 4],
])('in %s', (id, gas, coalBlocks) => {
  test('each gas plant makes more, as the preview says', () => {
    const game = table(id).play(CYCLES[0]);
    const run = { type: 'activate', seat: 0, source: 'gas', plants: 2, substitutes: 0 };
    const energy = 2 * (gas + 3);
    expect(TOWER_GAMES[id].rules.preview(game.view(), [run]).energy.least).toBe(energy);
    game.activate('gas', 2, FUEL).stack(4);
    expect([made(game), energySoFar(game.view()).total]).toEqual([[energy], energy]);
  });

  test('two copies add up', () => {
    const game = table(id).play(CYCLES[0]).play(CYCLES[1]).activate('gas', 1, [FUEL[0]]).stack(2);
    expect(game.logged('energy-counted')[0].energy).toBe(gas + 6);
  });

  test('coal gains nothing, and nor does gas that has already run', () => {
    const game = table(id).activate('gas', 1, [FUEL[0]]).stack(2).play(CYCLES[0]);
    game.activate('coal', 1, [SPARE[0]]).stack(coalBlocks);
    expect(game.logged('energy-counted')[0].energy).toBe(gas + 6);
    expect(made(game)).toEqual([gas, 6]);
  });

  test('it ends with the turn', () => {
    const game = table(id).play(CYCLES[0]).finishActions().finishActions();
    expect(made(game.activate('gas', 1, [FUEL[0]]).stack(2))).toEqual([gas]);
  });
});
