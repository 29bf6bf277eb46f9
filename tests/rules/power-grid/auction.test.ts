import { describe, expect, test } from 'vitest';
import { gridRules as rules } from '../../../src/rules/power-grid/rules';
import { fuel, tableAt } from './table';

test('only the four lowest plants are on sale, until step 3', () => {
  expect(tableAt('choosing').refusal(0, 'choose', { plant: 24 })).toBe('not-on-sale');
  expect(tableAt('choosing', { step: 3 }).refusal(0, 'choose', { plant: 24 })).toBeUndefined();
});

test('the chooser must open, and bids are whole, rising and within the bidder’s cash', () => {
  const table = tableAt('choosing', { players: [{ money: 21 }] });
  expect(table.refusal(0, 'choose', { plant: 22 })).toBe('cannot-afford');
  table.play(0, 'choose', { plant: 20 });
  expect(table.refusal(0, 'pass')).toBe('must-open');
  expect(table.refusal(0, 'bid', { amount: 19 })).toBe('bid-too-low');
  table.play(0, 'bid', { amount: 21 });
  const refusals = [21, 22.5, 51, 50].map((amount) => table.refusal(1, 'bid', { amount }));
  expect(refusals).toEqual(['bid-too-low', 'no-such-move', 'cannot-afford', undefined]);
});

test('choosing goes by player order and bidding clockwise; an outbid chooser chooses again', () => {
  const table = tableAt('choosing', { order: [1, 0, 2], waiting: [1, 0, 2] });
  table.play(1, 'choose', { plant: 20 });
  table.play(1, 'bid', { amount: 20 });
  table.play(2, 'bid', { amount: 25 });
  table.play(0, 'pass');
  expect(table.play(1, 'pass').revealed).toBe(true);
  expect(table.player(2)).toMatchObject({ money: 25, plants: [4, 20] });
  expect(table.state.plantMarket).toEqual([21, 22, 23, 24, 25, 26, 27, 30]);

  table.play(1, 'choose', { plant: 21 });
  expect(table.state.phase.lot.bidders).toEqual([1, 0]);
});

test('whoever will not choose is out for the round, and the last chooser pays the plant’s number', () => {
  const table = tableAt('choosing');
  table.play(0, 'pass');
  table.play(1, 'pass');
  table.play(2, 'choose', { plant: 23 });
  expect(table.player(2).money).toBe(27);
  expect(table.state.phase.name).toBe('buying');
});

test('in the first round everyone must buy, and the order is then set by the plants', () => {
  const players = [{ plants: [3] }, { plants: [9] }, { plants: [] }];
  const table = tableAt('choosing', { round: 1, players, waiting: [2], plantMarket: [5, 6] });
  expect(table.refusal(2, 'pass')).toBe('must-buy-a-plant');
  table.play(2, 'choose', { plant: 5 });
  expect(table.state).toMatchObject({ order: [1, 2, 0], waiting: [0, 2, 1] });
});

test('if nothing is sold, the lowest plant is replaced', () => {
  expect(tableAt('choosing').idle().plantMarket).toEqual([21, 22, 23, 24, 25, 26, 27, 30]);
});

test('an empty plant market skips the auction', () => {
  const table = tableAt('firing', { step: 3, stepThreeDrawn: true, deck: [], plantMarket: [50] });
  expect(table.idle()).toMatchObject({ round: 3, phase: { name: 'buying' }, plantMarket: [] });
});

describe('a maximum bid', () => {
  function upTo(amount) {
    const table = tableAt('choosing');
    table.play(0, 'choose', { plant: 20 });
    table.play(0, 'bid-up-to', { amount });
    return table;
  }

  test('raises by one, and pays no more than it has to', () => {
    const table = upTo(30);
    table.play(1, 'bid', { amount: 24 });
    expect(table.play(2, 'pass').revealed).toBe(true);
    table.play(1, 'pass');
    expect(table.player(0)).toMatchObject({ money: 25, bidLimit: null });
  });

  test('passes once it is exceeded, and two of them settle the auction by themselves', () => {
    const table = upTo(30);
    table.play(1, 'bid-up-to', { amount: 40 });
    table.play(2, 'pass');
    expect(table.player(1)).toMatchObject({ money: 19, plants: [5, 20] });
  });

  test('looks to the others just like the least bid', () => {
    const [low, high] = [upTo(20), upTo(45)];
    expect(rules.view(low.state, 1)).toEqual(rules.view(high.state, 1));
    expect(low.events).toEqual(high.events);
  });
});

describe('one plant too many', () => {
  function buys(plant, player, changes) {
    const table = tableAt('choosing', { players: [player], waiting: [0], ...changes });
    table.play(0, 'choose', { plant });
    return table;
  }

  test('is scrapped after the replacement is drawn, and never the one just bought', () => {
    const table = buys(22, { plants: [3, 7, 9] });
    expect(table.state.plantMarket).toContain(30);
    expect(table.refusal(0, 'scrap', { plant: 22 })).toBe('just-bought');
    expect(table.refusal(0, 'scrap', { plant: 5 })).toBe('not-your-plant');
    table.play(0, 'scrap', { plant: 7 });
    expect(table.player(0).plants).toEqual([3, 9, 22]);
    expect(table.state.phase.name).toBe('buying');
  });

  test('is the fifth with two players', () => {
    expect(buys(22, { plants: [3, 7, 9] }, { order: [0, 1] }).player(0).plants).toHaveLength(4);
    expect(buys(22, { plants: [3, 7, 9] }, { order: [0, 1] }).state.phase.name).toBe('buying');
  });

  test('leaves its fuel to the other plants, and the rest to the supply', () => {
    const table = buys(22, { plants: [7, 9, 14], fuel: fuel({ oil: 5, garbage: 3 }) });
    table.play(0, 'scrap', { plant: 7 });
    expect(table.player(0).fuel).toEqual(fuel({ oil: 2, garbage: 3 }));
  });

  test('lets the owner choose between coal and oil', () => {
    const table = buys(22, { plants: [8, 12, 13], fuel: fuel({ coal: 6, oil: 2 }) });
    table.play(0, 'scrap', { plant: 8 });
    expect(table.player(0).fuel).toEqual(fuel({ coal: 4, oil: 2 }));
    table.play(0, 'dump', { fuel: 'oil' });
    table.play(0, 'dump', { fuel: 'coal' });
    expect(table.player(0).fuel).toEqual(fuel({ coal: 3, oil: 1 }));
    expect(table.state.phase.name).toBe('buying');
  });
});
