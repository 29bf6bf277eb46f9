import { expect, test } from 'vitest';
import { city, rules, SPARE, table } from './table';

const [a, b] = SPARE;
const GAS = ['gas-fuel-1', 'gas-fuel-2'];
const NUCLEAR = ['nuclear-fuel-1', 'nuclear-fuel-2'];
const TWO_GAS_PLANTS = ['gas-plant-1', 'gas-plant-2'];
const TWO_NUCLEAR_PLANTS = ['nuclear-plant-1', 'nuclear-plant-2'];

test('with 2 nuclear and 3 gas plants, one action powers 1 nuclear and another 2 gas', () => {
  const game = table({
    hand: [...NUCLEAR, ...GAS],
    plants: [...TWO_NUCLEAR_PLANTS, ...TWO_GAS_PLANTS, 'gas-plant-3'],
  });
  game.activate('nuclear', 1, NUCLEAR).activate('gas', 2, GAS).stack(4);
  expect(game.state.turn).toMatchObject({
    actions: ['nuclear', 'gas'],
    activated: { nuclear: 1, gas: 2 },
  });
});

test('2 nuclear plants run on 1 uranium, 2 other cards and 2 waste facilities, with no cube', () => {
  const hand = [...NUCLEAR, 'nuclear-fuel-3', a, b];
  const game = table({ hand, plants: TWO_NUCLEAR_PLANTS }).activate('nuclear', 2, hand, 1);
  expect([game.hand(), game.state.tower]).toEqual([[], []]);
  expect(game.logged('plants-activated')).toMatchObject([{ energy: 12 }]);
});

test('2 gas plants run on 1 gas card and 2 others, and 4 cubes', () => {
  const hand = ['gas-fuel-1', a, b];
  const game = table({ hand, plants: TWO_GAS_PLANTS }).activate('gas', 2, hand, 1);
  expect(game.decision()).toMatchObject({ by: 'tower', of: 4 });
  expect(game.stack(4).logged('plants-activated')).toMatchObject([{ energy: 6 }]);
});

test('2 coal plants run on any 2 cards, and 8 cubes', () => {
  const game = table({ hand: [a, b], plants: ['coal-plant-1', 'coal-plant-2'] });
  expect(game.activate('coal', 2, [a, b]).decision()).toMatchObject({ by: 'tower', of: 8 });
  expect(game.stack(8).logged('plants-activated')).toMatchObject([{ plants: 2 }]);
});

test('1 nuclear, 2 gas and 1 hydro make 13: enough for the 12, or for the 7 and the 6', () => {
  const game = table({
    hand: [...NUCLEAR, ...GAS],
    plants: ['nuclear-plant-1', ...TWO_GAS_PLANTS, 'hydro-plant-1'],
    cityRow: [12, 7, 6].map((demand) => city(demand)),
  });
  game.activate('nuclear', 1, NUCLEAR).activate('gas', 2, GAS).finishActions();
  expect(game.logged('energy-counted')).toMatchObject([{ energy: 13 }]);
  expect(rules.moves(game.view()).map((move) => move.cities)).toEqual(
    [[], [12], [7], [6], [7, 6]].map((set) => set.map((demand) => city(demand).id)),
  );
});
