import { describe, expect, test } from 'vitest';
import { energySoFar } from '../../../src/rules/carbon/energy';
import { ids, rules, SPARE, table } from './table';

describe('a turn', () => {
  test('is exactly three actions, then the next seat plays', () => {
    const game = table().take().take();
    expect(game.decision()).toEqual({ by: 0, private: true });
    expect(game.take().decision().by).toBe(1);
  });

  test('cannot be passed', () => {
    const refusal = table().refusal({ type: 'claim-cities', cities: [] });
    expect(refusal).toEqual({ reason: 'wrong-step', step: 'action' });
  });

  test('loses its remaining actions only when none is legal', () => {
    const game = table({ supply: ['gas-fuel-1'], hand: ['coal-plant-1'] }).take();
    expect(game.logged('actions-forfeited')).toEqual([]);
    const stuck = table({ supply: ['gas-fuel-1'] }).take();
    expect(stuck.logged('actions-forfeited')).toMatchObject([{ seat: 0, actions: 2 }]);
  });

  test('belongs to one seat', () => {
    const move = { type: 'take', seat: 1, card: 'solar-plant-3' };
    expect(table().refusal(move)).toEqual({ reason: 'not-your-decision', decider: 0 });
    expect(rules.moves(table().view(1))).toEqual([]);
  });
});

describe('taking a card', () => {
  test('costs no block with five in hand, and one with six', () => {
    const game = table({ hand: SPARE.slice(0, 5) });
    const take = { type: 'take', seat: 0, card: game.state.supply[1].id };
    const cost = () => rules.preview(game.view(), [take]).blocks;
    expect(cost()).toBe(0);
    expect(game.take().decision().by).toBe(0);
    expect(cost()).toBe(1);
    expect(game.take().decision()).toEqual({ by: 'tower', seat: 0, block: 1, of: 1 });
  });

  test('leaves a gap in the supply until the turn ends', () => {
    const game = table().take().take();
    expect(game.state.supply).toHaveLength(4);
    expect(game.take().state.supply).toHaveLength(6);
  });
});

describe('building', () => {
  test.each(['coal', 'gas', 'nuclear', 'solar', 'wind', 'hydro'])(
    '%s costs one block',
    (source) => {
      const plant = `${source}-plant-1`;
      const game = table({ hand: [plant] }).build(plant);
      expect(game.decision()).toMatchObject({ by: 'tower', of: 1 });
      expect(game.stack().plants()).toEqual([plant]);
    },
  );

  test('a resource cannot be played', () => {
    const refusal = table({ hand: ['gas-fuel-1'] }).refusal({ type: 'build', card: 'gas-fuel-1' });
    expect(refusal).toEqual({ reason: 'resource-not-playable' });
  });

  test('a plant may be built and run in one turn', () => {
    const game = table({ hand: ['coal-plant-1', SPARE[0]] })
      .build('coal-plant-1')
      .stack();
    expect(energySoFar(game.activate('coal', 1, [SPARE[0]]).stack(3).view()).total).toBe(6);
  });
});

describe('activating', () => {
  const [a, b] = SPARE;
  const [uranium, waste, third] = ['nuclear-fuel-1', 'nuclear-fuel-2', 'nuclear-fuel-3'];
  const activation = (source, plants, substitutes = 0) => ({
    type: 'activate',
    source,
    plants,
    substitutes,
  });

  test.each([
    ['coal takes a plant as its card', 'coal', 1, 0, [a], 3, 6],
    ['coal takes an event as its card', 'coal', 1, 0, ['summit-1'], 3, 6],
    ['coal takes a resource as its card', 'coal', 1, 0, [uranium], 3, 6],
    ['gas takes one gas', 'gas', 1, 0, ['gas-fuel-1'], 2, 4],
    ['gas takes any two', 'gas', 1, 1, [a, uranium], 2, 4],
    ['two gas plants may pay differently', 'gas', 2, 1, [a, 'gas-fuel-1', b], 4, 8],
    ['nuclear takes two nuclear', 'nuclear', 1, 0, [uranium, waste], 0, 5],
    ['nuclear takes one nuclear and any two', 'nuclear', 1, 1, [a, b, waste], 0, 5],
    [
      'two nuclear plants may pay differently',
      'nuclear',
      2,
      1,
      [uranium, a, waste, third, b],
      0,
      10,
    ],
  ])('%s', (_, source, count, substitutes, hand, height, energy) => {
    const game = table({ hand, plants: [`${source}-plant-1`, `${source}-plant-2`] });
    game.activate(source, count, hand, substitutes).stack(height);
    expect(game.decision().by).toBe(0);
    expect(ids(game.state.discards)).toEqual(hand);
    expect(energySoFar(game.view()).total).toBe(energy);
  });

  test('nuclear never runs without a nuclear card', () => {
    const game = table({ hand: SPARE, plants: ['nuclear-plant-1'] });
    expect(game.refusal(activation('nuclear', 1, 1))).toEqual({
      reason: 'not-enough-fuel',
      source: 'nuclear',
      needed: 1,
      held: 0,
    });
  });

  test('other cards cannot stand in for fuel that is owed', () => {
    const game = table({ hand: [...SPARE, waste], plants: ['nuclear-plant-1'] });
    game.activate('nuclear', 1, [a, b], 1);
    expect(game.refusal({ type: 'pay', card: SPARE[2] })).toEqual({
      reason: 'fuel-owed',
      source: 'nuclear',
    });
  });

  test('cannot begin without the cards to finish', () => {
    const game = table({ hand: [a], plants: ['coal-plant-1', 'coal-plant-2'] });
    expect(game.refusal(activation('coal', 2))).toEqual({
      reason: 'not-enough-cards',
      needed: 2,
      held: 1,
    });
  });

  test.each([0, 2])('%i plants is no activation for the owner of one', (count) => {
    const game = table({ hand: SPARE, plants: ['coal-plant-1'] });
    expect(game.refusal(activation('coal', count))).toEqual({
      reason: 'wrong-plant-count',
      most: 1,
    });
  });

  test('each type runs once a turn, even with a plant left idle, but other types may follow', () => {
    const game = table({
      hand: [a, b, 'gas-fuel-1'],
      plants: ['coal-plant-1', 'coal-plant-2', 'gas-plant-1'],
    });
    game.activate('coal', 1, [a]).stack(3);
    expect(game.refusal(activation('coal', 1))).toEqual({
      reason: 'already-activated',
      source: 'coal',
    });
    expect(energySoFar(game.activate('gas', 1, ['gas-fuel-1']).stack(2).view()).total).toBe(10);
  });
});

describe('green plants', () => {
  const plants = ['solar-plant-1', 'wind-plant-1', 'hydro-plant-1'];
  const counted = (game) => game.finishActions().logged('energy-counted')[0].energy;

  test.each([
    ['coal-plant-1', 1],
    ['coal-plant-2', 3],
    ['coal-plant-4', 5],
  ])(
    'solar and wind each read the back of %s before the refill, and hydro makes 1',
    (top, energy) => {
      expect(counted(table({ plants, deck: [...SPARE, top] }))).toBe(energy);
    },
  );

  test('with no deck, solar and wind make nothing', () => {
    expect(counted(table({ plants, deck: [] }))).toBe(1);
  });

  test('one built this turn produces this turn', () => {
    expect(counted(table({ hand: ['hydro-plant-1'] }).build('hydro-plant-1'))).toBe(1);
  });
});
