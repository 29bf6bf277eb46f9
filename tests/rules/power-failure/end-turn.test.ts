import { describe, expect, test } from 'vitest';
import { bestCities } from '../../../src/rules/carbon/city-choice';
import { city, ids, rules, SPARE, table } from './table';

const HYDRO = SPARE.slice(0, 3);
const withThreeEnergy = (more) =>
  table({ plants: HYDRO, cityRow: [city(1, 2), city(2, 2), city(3, 3)], ...more }).finishActions();

describe('cities', () => {
  test('several may be won at once, and the row is refilled afterwards', () => {
    const game = withThreeEnergy().claim(1, 2);
    expect([game.state.players[0].cities.length, game.state.cityRow.length]).toEqual([2, 3]);
  });

  test('the set on offer is the one with the most stars', () => {
    expect(bestCities(withThreeEnergy().view()).map(({ demand }) => demand)).toEqual([1, 2]);
  });

  test('need not be taken, and unspent energy is not kept', () => {
    const game = withThreeEnergy().claim().finishActions().finishActions();
    expect(game.logged('energy-counted').map(({ energy }) => energy)).toEqual([3, 0, 3]);
  });

  test('cannot be claimed twice over', () => {
    const move = { type: 'claim-cities', cities: [city(1).id, city(1).id] };
    expect(withThreeEnergy().refusal(move)).toEqual({ reason: 'city-not-in-row' });
  });

  test("a rival's are counted in the open, but shown only at the end", () => {
    expect(withThreeEnergy().claim(3).view(1).players[0]).toMatchObject({
      cityCount: 1,
      cities: null,
    });
    expect(withThreeEnergy({ lastTurn: 1 }).claim(3).view(1).players[0].cities).toEqual([
      city(3, 3),
    ]);
  });
});

describe('the deck', () => {
  test('is reshuffled as soon as it is empty, and one card starts a new discard pile', () => {
    const deck = ['gas-fuel-1', 'gas-fuel-2', 'gas-fuel-3'];
    const { state } = table({ deck, discards: SPARE }).finishActions();
    expect([state.deck.length, state.discards.length]).toEqual([5, 1]);
    expect(ids([...state.deck, ...state.discards]).sort()).toEqual(SPARE);
  });

  test('with no discards either, leaves the supply short', () => {
    expect(table({ deck: ['gas-fuel-1'] }).finishActions().state.supply).toHaveLength(4);
  });

  test('bars undo when a card leaves it, and not before', () => {
    const game = table({ hand: ['summit-1'] });
    const revealed = (move) => rules.apply(game.state, { seat: 0, ...move }).revealed;
    expect(revealed({ type: 'take', card: 'gas-plant-5' })).toBe(false);
    expect(revealed({ type: 'play-event', card: 'summit-1', target: null })).toBe(true);
  });
});

describe('the end', () => {
  test('does not come while the last city still fills the row', () => {
    expect(withThreeEnergy({ cityDeck: [city(9)] }).claim(3).state.lastTurn).toBeNull();
  });

  test('comes when the row cannot be filled: what is left is dealt, and only the others play', () => {
    const cityRow = [city(1), city(2), city(8), city(9)];
    const game = withThreeEnergy({ rivals: [{}, {}], cityRow, cityDeck: [city(7)] }).claim(1, 2);
    expect(game.state.cityRow).toHaveLength(3);
    expect(rules.result(game.finishActions().state)).toBeNull();
    expect(rules.result(game.finishActions().state)).toMatchObject({
      winners: [0],
      scores: [2, 0, 0],
      turns: 3,
      ending: 'cities',
    });
    expect(rules.pending(game.state)).toEqual([]);
  });

  const winners = (mine, rival) =>
    rules.result(table({ ...mine, rivals: [rival], lastTurn: 1 }).finishActions().state).winners;

  test('most stars win, whatever the plants', () => {
    expect(winners({ won: [city(6, 2)], plants: HYDRO }, { won: [city(9, 3)] })).toEqual([1]);
  });

  test('a tie goes to the most plants, green ones included', () => {
    expect(winners({ plants: ['coal-plant-1'] }, { plants: HYDRO })).toEqual([1]);
  });

  test('a tie in plants too is shared', () => {
    expect(winners({}, {})).toEqual([0, 1]);
  });
});

describe('the stalemate house rule', () => {
  const idle = (game, turns) => (turns === 0 ? game : idle(game.finishActions(), turns - 1));

  test('warns after four idle rounds, and ends the game after five', () => {
    const game = idle(table(), 7);
    expect(game.logged('stalemate-warning')).toHaveLength(0);
    expect(idle(game, 1).logged('stalemate-warning')).toHaveLength(1);
    expect(rules.result(idle(game, 1).state)).toBeNull();
    expect(rules.result(idle(game, 1).state)).toMatchObject({ ending: 'stalemate', rounds: 5 });
  });

  test('counts afresh from a plant built or a city won, but not from a failed build', () => {
    const [plant] = SPARE;
    expect(
      table({ hand: [plant] })
        .build(plant)
        .stack().state.lastProgress,
    ).toBe(1);
    expect(withThreeEnergy().claim(1).state.lastProgress).toBe(1);
    expect(
      table({ hand: [plant] })
        .build(plant)
        .topple().state.lastProgress,
    ).toBe(0);
  });
});
