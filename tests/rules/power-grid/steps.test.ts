import { describe, expect, test } from 'vitest';
import { gridRules as rules } from '../../../src/rules/power-grid/rules';
import { firstCities, fuel, tableAt } from './table';

/** The last seat has so many cities, and the building phase is played to its end. */
function afterBuilding(seats, cities) {
  const players = Array(seats)
    .fill({ plants: [13] })
    .with(-1, { plants: [18], cities: firstCities(cities) });
  const plantMarket = [23, 24, 25, 26, 27, 28, 29, 35];
  return tableAt('building', { order: firstCities(seats), players, plantMarket }).idle();
}

test('the order goes by cities, and then by the highest plant', () => {
  const players = [{ plants: [3, 9] }, { plants: [4], cities: [0] }, { plants: [5, 10] }];
  expect(tableAt('firing', { players }).idle().order).toEqual([1, 2, 0]);
});

test('at the end of a round the highest plant goes under the deck; in step 3 the lowest goes', () => {
  expect(tableAt('firing').idle()).toMatchObject({
    plantMarket: [20, 21, 22, 23, 24, 25, 26, 30],
    buried: [27],
  });
  const late = tableAt('firing', { step: 3, stepThreeDrawn: true, plantMarket: [20, 40] });
  expect(late.idle()).toMatchObject({ plantMarket: [30, 40], retired: [20] });
});

test.each([
  [2, 10, 21],
  [3, 7, 17],
  [4, 7, 17],
  [5, 7, 15],
  [6, 6, 14],
])('with %i players, step 2 comes at %i cities and the end at %i', (seats, second, end) => {
  expect(afterBuilding(seats, second - 1)).toMatchObject({ step: 1, retired: [] });
  expect(afterBuilding(seats, second)).toMatchObject({ step: 2, retired: [23] });
  expect(afterBuilding(seats, end - 1).phase.name).toBe('firing');
  expect(afterBuilding(seats, end).phase.name).toBe('over');
});

test('step 2 waits for the whole building phase', () => {
  const table = tableAt('building', { players: [{}, {}, { cities: firstCities(6) }] });
  table.play(2, 'build', { city: 6 });
  table.play(2, 'stop-building');
  expect(table.refusal(1, 'build', { city: 0 })).toBe('city-full');
});

describe('the Step 3 card', () => {
  const NEXT = {
    step: 2,
    deck: [],
    buried: [40, 42, 44],
    reshuffle: [42, 27, 44, 40],
    fuelMarket: fuel(),
  };

  test('drawn in an auction, waits for its end while the shuffled deck goes on filling the market', () => {
    const table = tableAt('choosing', { ...NEXT, waiting: [0, 1] });
    table.play(0, 'choose', { plant: 20 });
    table.play(0, 'bid', { amount: 20 });
    table.play(1, 'pass');
    expect(table.state).toMatchObject({ step: 2, deck: [42, 44, 40] });
    expect(table.refusal(1, 'choose', { plant: 25 })).toBe('not-on-sale');
    table.play(1, 'choose', { plant: 22 });
    expect(table.state).toMatchObject({ step: 3, plantMarket: [23, 24, 25, 26, 27, 42] });
  });

  test('drawn for an auction that sold nothing, begins step 3 with the buying', () => {
    expect(tableAt('choosing', NEXT).idle()).toMatchObject({ step: 3, retired: [20, 21] });
  });

  test('drawn in the building phase, shrinks the market at once and begins step 3 with the firing', () => {
    const players = [{}, {}, { cities: firstCities(10) }];
    const plantMarket = [11, 21, 22, 23, 24, 25, 26, 27];
    const table = tableAt('building', { ...NEXT, players, plantMarket });
    table.play(2, 'build', { city: 10 });
    expect(table.state).toMatchObject({ step: 2, plantMarket: [22, 23, 24, 25, 26, 27] });
    expect(table.idle().step).toBe(3);
    expect(table.idle().fuelMarket).toEqual({ coal: 3, oil: 4, garbage: 3, uranium: 1 });
  });

  test('drawn at the end of a round, comes after the refill of step 2', () => {
    expect(tableAt('firing', NEXT).idle()).toMatchObject({
      step: 3,
      plantMarket: [21, 22, 23, 24, 25, 26],
      deck: [42, 27, 44, 40],
      fuelMarket: { coal: 5, oil: 3, garbage: 2, uranium: 1 },
    });
  });

  test('drawn in step 1, is preceded by the removal of step 2', () => {
    expect(tableAt('firing', { ...NEXT, step: 1 }).idle()).toMatchObject({
      step: 3,
      plantMarket: [22, 23, 24, 25, 26, 42],
    });
  });
});

describe('the end', () => {
  const LONGEST = { plants: [13], cities: firstCities(17) };
  const ending = (...rivals) => {
    const { state } = tableAt('building', { players: [LONGEST, ...rivals], waiting: [0] });
    return rules.apply(state, { type: 'stop-building', seat: 0 }).state;
  };
  const resultOf = (...rivals) => rules.result(ending(...rivals));
  const five = (changes) => ({ plants: [44], cities: firstCities(5), ...changes });

  test('ranks by the cities that the fuel in hand can power, and pays no income', () => {
    const unfuelled = { plants: [25, 31], fuel: fuel({ coal: 3 }), cities: firstCities(16) };
    expect(resultOf(unfuelled, five())).toMatchObject({ scores: [1, 6, 5], winners: [1] });
    expect(rules.view(ending(five()), null).players[1].money).toBe(50);
  });

  test('breaks a tie by money, then by cities, and then shares it', () => {
    const wider = five({ cities: firstCities(9) });
    expect(resultOf(five({ money: 51 }), wider).winners).toEqual([1]);
    expect(resultOf(five(), wider).winners).toEqual([2]);
    expect(resultOf(five(), five()).winners).toEqual([1, 2]);
  });
});
