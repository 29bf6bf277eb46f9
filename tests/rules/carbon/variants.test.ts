import { describe, expect, test } from 'vitest';
import { powerFailure } from '../../../src/games/power-failure/game';
import { powerOn } from '../../../src/games/power-on/game';
import { cardsInPlay } from '../../../src/rules/carbon/cards';
import { createRandom } from '../../../src/rules/core/random';
import { positions, riskAt, seenBy } from './play-out';

const optionsOf = (game, seats, chosen) =>
  game.options({ seats, first: 1, startingBlocks: [], choicesWait: false, ...chosen });
const deal = (game, seats, chosen) => game.rules.setup(optionsOf(game, seats, chosen), 5).state;
const plantsOf = ({ players }) => players.map(({ plants }) => plants.map(({ source }) => source));
const demands = (cities) => cities.map(({ demand }) => demand);

function played(game, bots, chosen) {
  const options = (seats) => optionsOf(game, seats, { quick: true, ...chosen });
  return [...positions({ rules: game.rules, options }, bots, 5)];
}

describe.each([
  ['Power Failure', powerFailure],
  ['Power On!', powerOn],
])('%s', (_, game) => {
  const { cards } = game.file.builtIn;
  const novices = (seats) => Array(seats).fill(game.bot('novice'));

  test('is the printed game unless a variant is chosen', () => {
    expect(optionsOf(game, 2, { quick: false, headStart: [0, 0] })).toEqual(optionsOf(game, 2, {}));
  });

  test('a quick game gives everyone coal, and all but the first player gas', () => {
    const state = deal(game, 3, { quick: true });
    expect(plantsOf(state)).toEqual([['coal', 'gas'], ['coal'], ['coal', 'gas']]);
    expect(state.players.map(({ hand }) => hand.length)).toEqual([5, 5, 5]);
  });

  test.each([
    [2, 7],
    [3, 8],
    [4, 10],
  ])('a quick game for %i deals %i cities, from the smallest up', (seats, count) => {
    const { cityRow, cityDeck } = deal(game, seats, { quick: true });
    const rising = demands(cardsInPlay(cards, seats).cities).toSorted((a, b) => a - b);
    expect(demands([...cityRow, ...cityDeck.toReversed()])).toEqual(rising.slice(0, count));
  });

  test.each([
    [2, 10],
    [3, 15],
    [4, 16],
  ])('%i who win no city stop after %i turns, and are warned a round ahead', (seats, turns) => {
    const cities = cards.cities.map((city) => ({ ...city, demand: 99 }));
    const { state, log } = played(game, novices(seats), {
      deck: { cards: { ...cards, cities } },
    }).at(-1);
    expect(game.rules.result(state)).toMatchObject({ ending: 'turns', turns });
    const lastRound = log.slice(log.findIndex(({ type }) => type === 'last-round'));
    expect(lastRound.filter(({ type }) => /^turn-(started|missed)/.test(type))).toHaveLength(seats);
  });

  test('a head start is so many green plants, in either game', () => {
    expect(plantsOf(deal(game, 2, { headStart: [0, 1] }))).toEqual([[], ['hydro']]);
    const [child] = plantsOf(deal(game, 2, { quick: true, headStart: [3, 0] }));
    expect(child.filter((source) => /hydro|solar|wind/.test(source))).toHaveLength(3);
  });

  test('an own deck gives what it has, evenly, and still deals every hand', () => {
    const others = cards.actions.filter(({ type }) => type !== 'plant');
    const some = (source, count) =>
      cards.actions.filter((card) => card.source === source).slice(0, count);
    const dealt = (actions, chosen) =>
      deal(game, 2, { deck: { cards: { ...cards, actions } }, ...chosen });

    const poor = [...some('coal', 1), ...some('nuclear', 2), ...some('wind', 2), ...others];
    expect(plantsOf(dealt(poor, { quick: true }))).toEqual([['nuclear', 'wind'], ['nuclear']]);
    expect(plantsOf(dealt(poor, { headStart: [3, 3] }))).toEqual([['wind'], ['wind']]);
    const thin = dealt(poor.slice(0, 18), { quick: true });
    expect(thin.players.map(({ hand }) => hand.length)).toEqual([5, 5]);
  });

  test('cities that share a name are told apart', () => {
    const cities = cards.cities.map((city) => ({ ...city, name: 'Twin' })).toReversed();
    const { cityRow } = deal(game, 2, { quick: true, deck: { cards: { ...cards, cities } } });
    expect(demands(cityRow)).toEqual([6, 6, 7]);
  });

  test('the hint is legal at the start of every turn of a quick game', () => {
    const starts = played(game, novices(2)).filter(
      ({ state: { phase, turn } }) => phase.step === 'action' && turn.actions.length === 0,
    );
    expect(starts.length).toBeGreaterThan(3);
    for (const { state, log } of starts) {
      const view = game.rules.view(state, state.turn.seat);
      const seen = seenBy(game.rules, log, view.viewer);
      const { move } = game.hint({ view, seen, towerRisk: riskAt(view) }, createRandom(1));
      expect(game.rules.refusal(view, move)).toBeNull();
    }
  });

  test('a scenario takes no variant', () => {
    expect(() => deal(game, 2, { quick: true, scenario: {} })).toThrow('cannot be a quick game');
  });
});

test('only where building is free does a quick turn open with a block', () => {
  expect(deal(powerFailure, 2, { quick: true }).phase).toEqual({ step: 'action' });
  expect(deal(powerOn, 2, { quick: true }).phase).toMatchObject({ step: 'stacking', of: 1 });
});
