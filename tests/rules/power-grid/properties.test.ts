import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { createRandom } from '../../../src/rules/core/random';
import { covers, NO_FUEL, plus, minus } from '../../../src/rules/power-grid/fuel';
import { ALL_FUEL, OPENING_MARKET } from '../../../src/rules/power-grid/fuel-market';
import { gridRules as rules } from '../../../src/rules/power-grid/rules';
import { moneyCounted } from '../../../src/rules/power-grid/sample';
import { canStore } from '../../../src/rules/power-grid/storage';
import { positions, ROAD } from './table';

const GAMES_A_TABLE = 4;
const games = [];

beforeAll(() => {
  for (const seats of [2, 3, 4, 5, 6]) {
    const seeds = fc.sample(fc.nat(), { seed: seats, numRuns: GAMES_A_TABLE });
    games.push(...seeds.map((seed) => [...positions(seats, seed)]));
  }
});

/** Every seventh position, which meets each phase in turn. */
const somePositions = () => games.flat().filter((_, index) => index % 7 === 0);
const faulty = (isSound) => somePositions().find((position) => !isSound(position))?.state;
const text = JSON.stringify;

function plantsOf({ players, plantMarket, deck, buried, retired }) {
  const owned = players.flatMap(({ plants }) => plants);
  const inDeck = new Set([...deck, ...buried]);
  return [...owned, ...plantMarket, ...inDeck, ...retired].toSorted((a, b) => a - b);
}

test('every game ends, with a winner', () => {
  const results = games.map((game) => rules.result(game.at(-1).state));
  expect(results.filter(({ winners }) => winners.length > 0)).toHaveLength(5 * GAMES_A_TABLE);
});

test('money is conserved: each balance is what the log’s payments leave, and never below 0', () => {
  const isSound = ({ state, log }) =>
    state.players.every(({ money }, seat) => money >= 0 && money === moneyCounted(log, seat));
  expect(faulty(isSound)).toBeUndefined();
});

test('fuel is conserved, and lies only where there is room for it', () => {
  function isSound({ state, log }) {
    const total = (type, field) =>
      log.reduce((sum, event) => (event.type === type ? plus(sum, event[field]) : sum), NO_FUEL);
    const gone = plus(total('plants-fired', 'burnt'), total('fuel-dumped', 'fuel'));
    const expected = minus(plus(OPENING_MARKET, total('fuel-refilled', 'fuel')), gone);
    const inPlay = state.players.reduce((sum, { fuel }) => plus(sum, fuel), state.fuelMarket);
    const stored = ({ plants, fuel }) =>
      covers(fuel, NO_FUEL) && (state.phase.name === 'dumping' || canStore(plants, fuel));
    return (
      text(inPlay) === text(expected) && covers(ALL_FUEL, inPlay) && state.players.every(stored)
    );
  }
  expect(faulty(isSound)).toBeUndefined();
});

test('plants are conserved', () => {
  for (const game of games) {
    expect(new Set(game.map(({ state }) => text(plantsOf(state)))).size).toBe(1);
  }
});

test('no city has more houses than its step allows, and no outgrown plant is in the market', () => {
  function isSound({ state: { players, step, plantMarket } }) {
    const houses = players.flatMap(({ cities }) => cities);
    const crowded = (city) => houses.filter((other) => other === city).length > step;
    const outgrown = (plant) => players.some(({ cities }) => cities.length >= plant);
    return !houses.some(crowded) && !plantMarket.some(outgrown);
  }
  expect(faulty(isSound)).toBeUndefined();
});

test('a sample looks the same to its viewer, has everyone’s money right, and is plain JSON', () => {
  const random = createRandom(1);
  const moneyIn = ({ players }) => text(players.map(({ money }) => money));
  function isSound({ state, log }) {
    const view = rules.view(state, 1);
    const guess = JSON.parse(text(rules.sample(view, log, random)));
    return text(rules.view(guess, 1)) === text(view) && moneyIn(guess) === moneyIn(state);
  }
  expect(faulty(isSound)).toBeUndefined();
});

test('a view tells neither the deck’s order nor a rival’s money, unless money is open', () => {
  const seenAt = (options, money) => {
    const { state } = rules.setup({ seats: 2, map: ROAD, ...options }, 1);
    const players = state.players.with(0, { ...state.players[0], money });
    const deck = money === 50 ? state.deck : state.deck.toReversed();
    return rules.view({ ...state, players, deck }, 1);
  };
  expect(seenAt({}, 7)).toEqual(seenAt({}, 50));
  expect(seenAt({ openMoney: true }, 7).players[0].money).toBe(7);
});

test('a move changes nothing in the state that it is applied to', () => {
  const [first] = games[0];
  const { state } = positions(2, fc.sample(fc.nat(), { seed: 2, numRuns: 1 })[0]).next().value;
  expect(first.state).toEqual(state);
});
