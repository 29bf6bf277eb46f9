import { expect, test } from 'vitest';
import { powerGrid } from '../../../src/games/power-grid';
import { createRandom } from '../../../src/rules/core/random';
import { gridRules as rules } from '../../../src/rules/power-grid/rules';
import { advisedPlan } from '../../../src/ui/power-grid/plan/advised-plan';
import { capacityWith, runningCost } from '../../../src/ui/power-grid/plan/appraisal';
import { enoughFuel } from '../../../src/ui/power-grid/plan/enough-fuel';
import { withCityToggled } from '../../../src/ui/power-grid/plan/network';
import {
  bidFor,
  costOf,
  firstPlan,
  movesOf,
  refusalOfPlan,
} from '../../../src/ui/power-grid/plan/plan';
import { fuel, firstCities, tableAt } from '../../rules/power-grid/table';
import { deciding, stagedGrid } from './staged';

const viewAt = (phase, player, changes = {}) =>
  rules.view(tableAt(phase, { players: [player], waiting: [0, 1], ...changes }).state, 0);
const inPublic = (view) => ({
  ...view,
  players: view.players.map((player) => ({ ...player, money: null })),
});

test('a picked plant is put up and opened at once, and the last chooser just buys it', () => {
  const types = (view) => movesOf(view, bidFor(20)).map(({ type }) => type);
  expect(types(viewAt('choosing', {}))).toEqual(['choose', 'bid']);
  expect(types(viewAt('choosing', {}, { waiting: [0] }))).toEqual(['choose']);
});

test('a plant is appraised at today’s fuel prices, in place of the smallest of a full set', () => {
  const market = fuel({ coal: 4, oil: 4, garbage: 1 });
  const [coal, hybrid, garbage, wind] = [20, 21, 19, 22];
  const costs = [coal, hybrid, garbage, wind].map((plant) => runningCost(plant, market));
  expect(costs).toEqual([7 + 8 + 8, 7 + 7, null, 0]);
  expect(capacityWith(viewAt('choosing', { plants: [15, 17] }), coal)).toBe(3 + 2 + 5);
  expect(capacityWith(viewAt('choosing', { plants: [15, 17, 21] }), coal)).toBe(3 + 4 + 5);
});

test('an opening bid is held between the plant’s number and the bidder’s money', () => {
  const refusal = (amount) => refusalOfPlan(viewAt('choosing', { money: 30 }), bidFor(20, amount));
  expect([19, 20, 30, 31].map((amount) => refusal(amount)?.reason)).toEqual([
    'bid-too-low',
    undefined,
    undefined,
    'cannot-afford',
  ]);
});

test('a building plan is priced city by city, and refused as a whole', () => {
  const view = viewAt('building', { cities: [0], money: 25 });
  const plan = { kind: 'build', cities: [2, 3] };
  expect(costOf(view, plan)).toBe(14 + 12);
  expect(refusalOfPlan(view, plan)).toEqual({ reason: 'cannot-afford', price: 26 });
  expect(refusalOfPlan(inPublic(view), plan)).toBeNull();
});

test('cities are connected in the cheapest order, whichever was picked first', () => {
  const view = viewAt('building', { cities: [0] });
  const pick = (...cities) =>
    cities.reduce((plan, city) => withCityToggled(view, plan, city), firstPlan(view));
  expect(costOf(view, { kind: 'build', cities: [3, 2] })).toBeGreaterThan(14 + 12);
  expect(pick(3, 2).cities).toEqual([2, 3]);
  expect(pick(3, 2, 2).cities).toEqual([3]);
});

test('enough fuel counts what is in stock, and feeds a hybrid on whatever is cheaper', () => {
  const company = { plants: [4, 5, 13], fuel: fuel({ coal: 1 }) };
  expect(enoughFuel(viewAt('buying', company))).toEqual(fuel({ coal: 3 }));
  const dearCoal = { fuelMarket: fuel({ coal: 6, oil: 18 }) };
  expect(enoughFuel(viewAt('buying', company, dearCoal))).toEqual(fuel({ coal: 1, oil: 2 }));
});

test('short of money, it runs the most that can be paid for, unless the money is hidden', () => {
  const view = viewAt('buying', { plants: [11, 25], money: 5 });
  expect(enoughFuel(view)).toEqual(fuel({ coal: 2 }));
  expect(enoughFuel(inPublic(view))).toEqual(fuel({ coal: 2, uranium: 1 }));
});

test('the firing that is pre-selected powers every city on the cheapest fuel', () => {
  const company = { plants: [10, 11], fuel: fuel({ coal: 2, uranium: 1 }), cities: firstCities(2) };
  expect(firstPlan(viewAt('firing', company)).plants).toEqual([10]);
});

test.each(['choosing', 'bidding', 'scrapping', 'buying', 'building', 'firing'])(
  'a hint for %s is laid out as a plan that the rules accept to its last move',
  (phase) => {
    const seats = ['human', 'regular', 'regular'];
    const match = stagedGrid(seats, (view) => view.round > 3 && deciding(phase, view));
    const view = match.view(0);
    const hint = powerGrid.hint({ view, seen: match.log(0), towerRisk: [] }, createRandom(1));
    const moves = hint.move.type === 'pass' ? [hint.move] : movesOf(view, advisedPlan(view, hint));
    expect(moves[0]).toEqual(hint.move);
    expect(moves.map((move) => match.play(move))).toEqual(moves.map(() => null));
  },
);
