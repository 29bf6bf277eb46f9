import { expect, test } from 'vitest';
import { powerGrid } from '../../../../src/games/power-grid/game';
import { createRandom } from '../../../../src/rules/core/random';
import { priceOfRun } from '../../../../src/rules/power-grid/buy-fuel';
import { plantsWith, tokensToDump } from '../../../../src/rules/power-grid/forecast';
import { minus } from '../../../../src/rules/power-grid/fuel';
import { gridRules as rules } from '../../../../src/rules/power-grid/rules';
import { offersTo } from '../../../../src/ui/games/power-grid/map/offers';
import { expectation } from '../../../../src/ui/games/power-grid/panel/expectation';
import { enoughFuel } from '../../../../src/ui/games/power-grid/plan/enough-fuel';
import { withCityToggled } from '../../../../src/ui/games/power-grid/plan/network';
import {
  advisedPlan,
  bidFor,
  firstPlan,
  forecastOfPlan,
  movesOf,
  refusalOfChange,
} from '../../../../src/ui/games/power-grid/plan/plan';
import { gridText } from '../../../../src/ui/games/power-grid/words/table';
import { fuel, firstCities, ROAD, tableAt } from '../../../rules/power-grid/table';
import { deciding, stagedGrid } from './staged';

const viewAt = (phase, player, changes = {}) =>
  rules.view(tableAt(phase, { players: [player], waiting: [0, 1], ...changes }).state, 0);
const costOf = (view, plan) => forecastOfPlan(view, plan).cost;
const refusalOfPlan = (view, plan) => forecastOfPlan(view, plan).refusal;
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
  const costs = [coal, hybrid, garbage, wind].map((plant) => priceOfRun(market, plant));
  expect(costs).toEqual([7 + 8 + 8, 7 + 7, Infinity, 0]);
  expect(plantsWith(viewAt('choosing', { plants: [15, 17] }), coal)).toEqual([15, 17, 20]);
  expect(plantsWith(viewAt('choosing', { plants: [15, 17, 29] }), coal)).toEqual([15, 20, 29]);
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
  expect(enoughFuel(viewAt('buying', company))).toEqual({
    fuel: fuel({ coal: 3 }),
    shortfall: null,
  });
  const dearCoal = { fuelMarket: fuel({ coal: 6, oil: 18 }) };
  expect(enoughFuel(viewAt('buying', company, dearCoal)).fuel).toEqual(fuel({ coal: 1, oil: 2 }));
});

test('short of money, it runs the most that can be paid for, and says what all would cost', () => {
  const view = viewAt('buying', { plants: [11, 25], money: 5 });
  const { fuel: basket, shortfall } = enoughFuel(view);
  expect(basket).toEqual(fuel({ coal: 2 }));
  expect(gridText.basket.shortfall(shortfall)).toMatch(/16 Elektro, which is more than you have/);
  expect(enoughFuel(inPublic(view)).fuel).toEqual(fuel({ coal: 2, uranium: 1 }));
});

test('short of tokens, it names the fuel', () => {
  const view = viewAt('buying', { plants: [11, 25] }, { fuelMarket: fuel({ coal: 24 }) });
  expect(gridText.basket.shortfall(enoughFuel(view).shortfall)).toMatch(/too little uranium/);
});

test('a city can always be taken out of a plan, which may then be over the budget', () => {
  // Three cities lie around a hub, and far from each other without it.
  const links = [1, 2, 3].map((to) => ({ from: 0, to, cost: 15 }));
  const land = { map: { ...ROAD, links }, regions: [0] };
  const view = viewAt('building', { cities: [1], money: 75 }, { land });
  const whole = [2, 0, 3].reduce(
    (plan, city) => withCityToggled(view, plan, city),
    firstPlan(view),
  );
  const withoutHub = withCityToggled(view, whole, 0);
  expect(refusalOfPlan(view, whole)).toBeNull();
  expect(refusalOfChange(view, whole, withoutHub)).toBeNull();
  expect(refusalOfPlan(view, withoutHub)).toEqual({ reason: 'cannot-afford', price: 80 });
  expect(offersTo(view, 0, withoutHub.cities).get(0)).toMatchObject({ kind: 'open', price: 25 });
});

test('a scrapping counts a hybrid’s room once, and the prompt says how many tokens must go', () => {
  const phase = { name: 'scrapping', seat: 0, bought: 9 };
  const company = { plants: [4, 5, 7, 8, 9], fuel: fuel({ coal: 12, oil: 8 }) };
  const table = tableAt('scrapping', { phase, players: [company], order: [0, 1] });
  const view = () => rules.view(table.state, 0);
  const toGiveUp = (plant) => {
    const plan = { kind: 'scrap', plant };
    const lost = minus(company.fuel, forecastOfPlan(view(), plan).company.fuel);
    return gridText.scrapping.outlook(6, lost, tokensToDump(view(), movesOf(view(), plan)));
  };
  expect([4, 5, 7, 8].map((plant) => toGiveUp(plant).split('. ')[1])).toEqual([
    'You lose 2 coal.',
    'You lose 2 coal.',
    'You lose 2 oil, and 2 more of coal or oil, as you choose.',
    'You lose 4 coal.',
  ]);
  table.play(0, 'scrap', { plant: 7 });
  expect(expectation(view(), [{ isYou: true }], true)).toMatch(/Give up 2 tokens/);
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
    const hint = powerGrid.hint({ view, seen: match.log(0) }, createRandom(1));
    const moves = hint.move.type === 'pass' ? [hint.move] : movesOf(view, advisedPlan(view, hint));
    expect(moves[0]).toEqual(hint.move);
    expect(moves.map((move) => match.play(move))).toEqual(moves.map(() => null));
  },
);
