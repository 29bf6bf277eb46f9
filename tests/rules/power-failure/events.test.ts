import { describe, expect, test } from 'vitest';
import { effectiveDemand } from '../../../src/rules/carbon/city-choice';
import { energySoFar } from '../../../src/rules/carbon/energy';
import { city, ids, rules, SPARE, table } from './table';

const RIVAL = { kind: 'rival', rival: 1 };
const atCity = (demand) => ({ kind: 'city', city: city(demand).id });
const aim = (card, target) => ({ type: 'play-event', card, target });

test('an event stays face up until the turn ends, and is then discarded', () => {
  const game = table({ hand: ['carbon-capture-1'] }).play('carbon-capture-1');
  expect([ids(game.state.turn.events), game.state.discards]).toEqual([['carbon-capture-1'], []]);
  expect(ids(game.finishActions().state.discards)).toEqual(['carbon-capture-1']);
});

describe('Energy Saving Rewards', () => {
  const hand = ['saving-rewards-1', 'saving-rewards-2'];

  test('lowers one demand, for this turn only', () => {
    const game = table({ hand }).play(hand[0], atCity(30)).move({ type: 'decline' });
    const demands = () => game.state.cityRow.map((each) => effectiveDemand(game.view(), each));
    expect(demands()).toEqual([29, 31, 32]);
    game.finishActions();
    expect(demands()).toEqual([30, 31, 32]);
  });

  test('copies add up, and a demand stops at 0', () => {
    const game = table({ hand, cityRow: [city(1), city(2), city(9)] });
    const both = (target) =>
      table({ hand, cityRow: game.state.cityRow })
        .play(hand[0], target)
        .take()
        .play(hand[1], target)
        .take();
    expect(effectiveDemand(both(atCity(1)).view(), city(1))).toBe(0);
    expect(both(atCity(2)).finishActions().claim(2).state.players[0].cities).toEqual([city(2)]);
  });

  test('its card costs neither an action nor a block', () => {
    const game = table({ hand: [...SPARE, hand[0]] })
      .play(hand[0], atCity(30))
      .take();
    expect(game.state.turn.actions).toEqual(['play']);
    expect([game.hand().length, game.decision().by]).toEqual([7, 0]);
  });

  test('offers no card from an empty supply', () => {
    const game = table({ hand, supply: [] }).play(hand[0], atCity(30));
    expect(game.state.phase.step).toBe('action');
  });

  test('needs a city', () => {
    expect(table({ hand, cityRow: [] }).refusal(aim(hand[0], null))).toEqual({
      reason: 'no-city-in-row',
    });
  });
});

describe('Energy Summit', () => {
  test('draws three cards, with no block for a full hand', () => {
    const game = table({ hand: [...SPARE, 'summit-1'] }).play('summit-1');
    expect([game.hand().length, game.decision().by]).toEqual([9, 0]);
  });

  test('shows the cards to nobody else', () => {
    const [drawn] = table({ hand: ['summit-1'] })
      .play('summit-1')
      .logged('cards-drawn');
    expect(rules.viewEvent(drawn, 0).cards).toHaveLength(3);
    expect(rules.viewEvent(drawn, 1)).toEqual({
      type: 'cards-drawn',
      seat: 0,
      count: 3,
      cards: null,
    });
  });

  test('draws what there is when the cards run out', () => {
    const game = table({ hand: ['summit-1'], deck: ['gas-fuel-1'] }).play('summit-1');
    expect(game.hand()).toEqual(['gas-fuel-1']);
  });
});

describe('Carbon Capture', () => {
  test('saves three blocks in all, over the activations that follow', () => {
    const game = table({
      hand: ['carbon-capture-1', 'gas-fuel-1', SPARE[0]],
      plants: ['gas-plant-1', 'coal-plant-1'],
    });
    game.play('carbon-capture-1').activate('gas', 1, ['gas-fuel-1']);
    expect(game.decision().by).toBe(0);
    expect(game.activate('coal', 1, [SPARE[0]]).decision()).toMatchObject({ by: 'tower', of: 2 });
  });

  test('does not save the block for building', () => {
    const game = table({ hand: ['carbon-capture-1', SPARE[0]] }).play('carbon-capture-1');
    expect(game.build(SPARE[0]).decision().by).toBe('tower');
  });
});

describe('Emissions Audit', () => {
  const hand = ['emissions-audit-1'];
  const audited = (plants) =>
    table({ hand, rivals: [{ won: [city(6)], plants }] })
      .play(hand[0], RIVAL)
      .finishActions();

  test('the rival stacks two blocks, once, and then has all three actions', () => {
    const game = audited();
    expect(game.decision()).toEqual({ by: 'tower', seat: 1, block: 1, of: 2 });
    expect(game.stack(2).state.turn).toMatchObject({ seat: 1, actions: [] });
    expect(game.finishActions().finishActions().decision().by).toBe(1);
  });

  test('each of their coal plants adds a block, and no other plant does', () => {
    const game = audited(['coal-plant-1', 'coal-plant-2', 'gas-plant-1']);
    expect(game.logged('rival-audited')).toMatchObject([{ blocks: 4 }]);
    expect(game.decision()).toMatchObject({ by: 'tower', seat: 1, of: 4 });
  });

  test('if they fall, the rival loses the turn', () => {
    const game = audited().topple();
    expect(game.discard(game.hand()[0]).state.turn).toMatchObject({ seat: 0, number: 3 });
  });

  test('cannot be aimed at a rival with no more cities, or at oneself', () => {
    const game = table({ hand, won: [city(6)], rivals: [{ won: [city(7)] }] });
    expect(game.refusal(aim(hand[0], RIVAL))).toEqual({
      reason: 'rival-not-ahead',
      rival: 1,
    });
    expect(game.refusal(aim(hand[0], { kind: 'rival', rival: 0 }))).toEqual({
      reason: 'wrong-target',
    });
  });
});

describe('Power Purchase', () => {
  const hand = ['power-purchase-1'];

  test.each([
    [2, 2],
    [6, 4],
  ])('a rival with %i plants sells %i energy, and draws a card', (plants, energy) => {
    const game = table({ hand, rivals: [{ plants: SPARE.slice(0, plants) }] }).play(hand[0], RIVAL);
    expect([energySoFar(game.view()).total, game.hand(1).length]).toEqual([energy, 1]);
  });

  test('needs a rival with a plant', () => {
    expect(table({ hand }).refusal(aim(hand[0], RIVAL))).toEqual({
      reason: 'rival-has-no-plants',
      rival: 1,
    });
  });
});

describe('Fast Track', () => {
  const hand = ['fast-track-1'];

  test('builds from the supply with no block', () => {
    const game = table({ hand }).play(hand[0], { kind: 'plant', card: 'gas-plant-5' });
    expect([game.plants(), game.state.supply.length, game.decision().by]).toEqual([
      ['gas-plant-5'],
      5,
      0,
    ]);
  });

  test('needs a plant in the supply', () => {
    const game = table({ hand, supply: ['gas-fuel-1'] });
    expect(game.refusal(aim(hand[0], null))).toEqual({ reason: 'no-plant-in-supply' });
  });
});
