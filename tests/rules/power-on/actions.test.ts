import { describe, expect, test } from 'vitest';
import { city, ids, rules, SPARE, table } from './table';

const [a, b, c] = SPARE;
const fuel = (source, count) =>
  Array.from({ length: count }, (_, index) => `${source}-fuel-${index + 1}`);
const run = (source, plants, substitutes = 0) => ({
  type: 'activate',
  source,
  plants,
  substitutes,
});

describe('the hand limit', () => {
  test('the seventh and eighth cards cost no cube, and a ninth is refused', () => {
    const game = table({ hand: SPARE }).take().take();
    expect(game.logged('blocks-required')).toEqual([]);
    expect(game.refusal({ type: 'take', card: game.state.supply[0].id })).toEqual({
      reason: 'hand-full',
      limit: 8,
    });
  });

  test('playing a card makes room for another', () => {
    const game = table({ hand: [...SPARE, ...fuel('gas', 2)] });
    expect(game.build(a).take().hand()).toHaveLength(8);
  });

  test("an event's draws stop at eight cards", () => {
    const game = table({ hand: ['summit-1', ...SPARE] }).play('summit-1');
    expect(game.hand()).toHaveLength(8);
  });

  test('a rival with eight cards draws nothing for the power that they sell', () => {
    const game = table({
      hand: ['power-purchase-1'],
      rivals: [{ hand: fuel('nuclear', 8), plants: [a] }],
    }).play('power-purchase-1', { kind: 'rival', rival: 1 });
    expect([game.hand(1).length, game.state.turn.purchased]).toEqual([8, 1]);
  });

  test('house rule: a full hand of resources forfeits the actions, and green plants still produce', () => {
    const game = table({ hand: fuel('nuclear', 7), plants: [a] }).take('gas-plant-5');
    expect(game.state.turn.seat).toBe(0);
    const stuck = table({ hand: fuel('nuclear', 7), plants: [a], supply: fuel('gas', 3) }).take();
    expect(stuck.logged('actions-forfeited')).toMatchObject([{ actions: 2 }]);
    expect(stuck.logged('energy-counted')).toMatchObject([{ energy: 1 }]);
  });
});

describe('playing a card', () => {
  test('building is free, and the plant may run at once', () => {
    const game = table({ hand: ['nuclear-plant-1', ...fuel('nuclear', 2)] });
    game.build('nuclear-plant-1').activate('nuclear', 1, fuel('nuclear', 2));
    expect([game.state.tower, game.state.turn.activated.nuclear]).toEqual([[], 1]);
  });

  test('a resource cannot be played', () => {
    const refusal = table({ hand: fuel('gas', 1) }).refusal({ type: 'build', card: 'gas-fuel-1' });
    expect(refusal.reason).toBe('resource-not-playable');
  });

  test('an event is discarded at once, and its effect lasts the turn', () => {
    const game = table({ hand: ['carbon-capture-1', a], plants: ['coal-plant-1'] });
    game.play('carbon-capture-1');
    expect([ids(game.state.discards), game.state.turn.events]).toEqual([['carbon-capture-1'], []]);
    expect(game.take().activate('coal', 1, [a]).decision()).toMatchObject({ by: 'tower', of: 1 });
  });

  test('an event takes effect before it is discarded, so it cannot draw itself', () => {
    expect(
      table({ hand: ['summit-1'], deck: [a] })
        .play('summit-1')
        .hand(),
    ).toEqual([a]);
  });
});

describe('powering plants', () => {
  test('each plant runs once a turn, so one type may take two actions', () => {
    const game = table({ hand: fuel('gas', 3), plants: ['gas-plant-1', 'gas-plant-2'] });
    game.activate('gas', 1, ['gas-fuel-1']).stack(2);
    expect(game.refusal(run('gas', 2))).toEqual({ reason: 'wrong-plant-count', most: 1 });
    game.activate('gas', 1, ['gas-fuel-2']).stack(2);
    expect(game.refusal(run('gas', 1)).reason).toBe('already-activated');
  });

  test.each([
    ['coal', [a], 0, 4, 6],
    ['gas', ['gas-fuel-1'], 0, 2, 3],
    ['gas', [a, b], 1, 2, 3],
    ['nuclear', fuel('nuclear', 2), 0, 0, 6],
    ['nuclear', ['nuclear-fuel-1', a, b], 1, 0, 6],
  ])('%s runs on %j', (source, hand, substitutes, cubes, energy) => {
    const game = table({ hand, plants: [`${source}-plant-1`] });
    game.activate(source, 1, hand, substitutes).stack(cubes);
    expect(game.logged('plants-activated')).toMatchObject([{ energy }]);
  });

  test('no cards stand in for the waste disposal facility', () => {
    const game = table({ hand: SPARE, plants: ['nuclear-plant-1'] });
    expect(game.refusal(run('nuclear', 1, 1))).toMatchObject({ reason: 'not-enough-fuel' });
    expect(game.refusal(run('nuclear', 1, 2))).toEqual({ reason: 'no-such-price' });
  });

  test('solar and wind make the number on the back of the deck, and hydro makes 1', () => {
    const plants = ['solar-plant-1', 'wind-plant-1', 'hydro-plant-1'];
    const energy = (top) =>
      table({ plants, deck: [a, b, top] })
        .finishActions()
        .logged('energy-counted')[0].energy;
    expect(['coal-plant-1', 'coal-plant-2', 'coal-plant-4'].map(energy)).toEqual([1, 3, 5]);
  });
});

describe('the end of a turn', () => {
  const lastCity = (more) =>
    table({ plants: [a], cityRow: [city(1, 3), city(30), city(31)], cityDeck: [], ...more })
      .finishActions()
      .claim(1);

  test('the row is refilled to three, and won cities lie face up', () => {
    const game = lastCity({ cityDeck: [city(8), city(9)], rivals: [{}, {}, {}] });
    expect(game.state.cityRow).toHaveLength(3);
    expect(game.view(1).players[0].cities).toEqual([city(1, 3)]);
  });

  test('unspent energy is forfeited', () => {
    const game = table({ plants: [a, b], cityRow: [city(3), city(30), city(31)] });
    game.finishActions().finishActions().finishActions();
    expect(game.logged('energy-counted').map(({ energy }) => energy)).toEqual([2, 0, 2]);
  });

  test('a reshuffle turns up no discard', () => {
    const game = table({ deck: [a], discards: [b, c, ...fuel('gas', 4)] }).finishActions();
    expect([game.state.deck.length, game.state.discards]).toEqual([4, []]);
  });

  test('the game goes on while the row can be filled', () => {
    expect(rules.result(lastCity({ cityDeck: [city(9)] }).state)).toBeNull();
  });

  test('the game ends at once when it cannot', () => {
    const game = lastCity();
    expect(rules.result(game.state)).toMatchObject({ winners: [0], turns: 1, ending: 'cities' });
    expect(game.logged('last-round')).toEqual([]);
  });

  test('a tie is shared, whoever has more plants', () => {
    const game = lastCity({ rivals: [{ won: [city(9, 3)], plants: [b, c] }, {}] });
    expect(rules.result(game.state).winners).toEqual([0, 1]);
  });
});
