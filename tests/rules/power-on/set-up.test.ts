import { describe, expect, test } from 'vitest';
import { DECK } from '../../../src/rules/power-on/deck';
import { ids, options, rules } from './table';

describe('the cards', () => {
  test('there are 61 action cards, each with its own id, and backs from 0 to 2', () => {
    expect([DECK.actions.length, new Set(ids(DECK.actions)).size]).toEqual([61, 61]);
    expect(new Set(DECK.actions.map((card) => card.weather))).toEqual(new Set([0, 1, 2]));
  });

  test('the 15 cities include the demands that the rulebook shows', () => {
    expect(DECK.cities).toHaveLength(15);
    expect(DECK.cities.map((city) => city.demand)).toEqual(expect.arrayContaining([6, 7, 12]));
  });

  test('even two players have five kinds of event', () => {
    const { actions } = rules.setup(options(2), 1).state.cardList;
    const kinds = new Set(actions.flatMap((card) => card.picture ?? []));
    expect(kinds.size).toBeGreaterThanOrEqual(5);
  });
});

describe.each([2, 3, 4])('setting up for %i', (seats) => {
  const { state } = rules.setup(options(seats), 7);
  const hands = state.players.map((player) => player.hand);

  test('there are three cities, six cards in the supply, ten discards and five in each hand', () => {
    expect([state.cityRow, state.supply, state.discards].map((pile) => pile.length)).toEqual([
      3, 6, 10,
    ]);
    expect(hands.map((hand) => hand.length)).toEqual(Array(seats).fill(5));
  });

  test('marked cards, of both decks, are used only with four', () => {
    const actions = [state.deck, state.supply, state.discards, ...hands].flat();
    const cities = [...state.cityRow, ...state.cityDeck];
    const anyMarked = (cards) => cards.some((card) => card.fourPlayersOnly);
    expect([actions, cities].map(anyMarked)).toEqual([seats === 4, seats === 4]);
  });
});
