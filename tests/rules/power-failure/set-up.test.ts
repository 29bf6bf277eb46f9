import { describe, expect, test } from 'vitest';
import { DECK } from '../../../src/rules/power-failure/deck';
import { ids, options, rules } from './table';

describe('the cards', () => {
  test('there are 31 plants, 13 events and 15 resources, each with its own id', () => {
    const count = (type) => DECK.actions.filter((card) => card.type === type).length;
    expect(['plant', 'event', 'resource'].map(count)).toEqual([31, 13, 15]);
    expect(new Set(ids(DECK.actions)).size).toBe(59);
  });

  test('Energy Saving Rewards is as printed', () => {
    const { effects } = DECK.actions.find(({ id }) => id === 'saving-rewards-1');
    expect(effects).toEqual([
      { kind: 'lowerDemand', amount: 1 },
      { kind: 'take', amount: 1 },
    ]);
  });

  test('the backs run from 0 to 2', () => {
    expect(new Set(DECK.actions.map((card) => card.weather))).toEqual(new Set([0, 1, 2]));
  });

  test('the 15 cities rise in demand, and include the demands that the rulebook shows', () => {
    const demands = DECK.cities.map((city) => city.demand);
    expect(demands).toHaveLength(15);
    expect(demands).toEqual(demands.toSorted((a, b) => a - b));
    expect(demands).toEqual(expect.arrayContaining([6, 8, 12, 15]));
  });
});

describe.each([2, 3, 4])('setting up for %i', (seats) => {
  const { state } = rules.setup(options(seats), 7);

  test('the row has one more city than there are players', () => {
    expect(state.cityRow).toHaveLength(seats + 1);
  });

  test('the marked cities are used only with four', () => {
    const marked = [...state.cityRow, ...state.cityDeck].filter((city) => city.fourPlayersOnly);
    expect(marked).toHaveLength(seats === 4 ? 3 : 0);
  });

  test('there are six cards in the supply, one discard, five in each hand and three blocks', () => {
    expect([state.supply.length, state.discards.length, state.tower.length]).toEqual([6, 1, 3]);
    expect(state.players.map((player) => player.hand.length)).toEqual(Array(seats).fill(5));
  });

  test('the seed decides the deal, and any seat may start', () => {
    expect(rules.setup(options(seats), 7).state).toEqual(state);
    const starters = Array.from(
      { length: 40 },
      (_, seed) => rules.setup(options(seats), seed).state.turn.seat,
    );
    expect(new Set(starters).size).toBe(seats);
  });
});

test.each([1, 5, 2.5])('a game for %d is refused', (seats) => {
  expect(() => rules.setup(options(seats), 1)).toThrow('2 to 4 players');
});
