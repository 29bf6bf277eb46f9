import { describe, expect, test } from 'vitest';
import { powerFailure } from '../../../src/games/power-failure/game';
import { powerOn } from '../../../src/games/power-on/game';
import { towerTally } from '../../../src/rules/carbon/tower-tally';
import { createRandom } from '../../../src/rules/core/random';
import { TERMS } from '../../../src/rules/power-on/terms';
import { blocks } from './table';

function deal(game, scenario, { seats = 2, seed = 1 } = {}) {
  const { rules } = game;
  const options = game.options({
    seats,
    first: 0,
    startingBlocks: [],
    choicesWait: false,
    scenario,
  });
  const dealt = rules.setup(options, seed);
  const table = {
    state: dealt.state,
    log: [...dealt.events],
    view: () => rules.view(table.state, 0),
    result: () => rules.result(table.state),
    take: ({ state, events }) => Object.assign(table, { state, log: [...table.log, ...events] }),
    play: (move) => table.take(rules.apply(table.state, { seat: table.state.turn.seat, ...move })),
    stack(outcome = 'stood') {
      const { turn, tower } = table.state;
      const move = { type: 'stack', seat: turn.seat, outcome, why: null };
      return table.take(
        rules.tower.apply(table.state, { ...move, blocks: blocks(tower.length + 1) }),
      );
    },
  };
  return table;
}

const names = (cards) => cards.map(({ id, name }) => name ?? id.replace(/-\d+$/, ''));

describe.each([
  ['Power Failure', powerFailure, ['Thistle End', 'Port Meridian', 'Neon Sands', 'Lantern Bay']],
  ['Power On!', powerOn, ['Tea Terrace', 'Mirror Lake', 'Night Market', 'Oyster Wharf']],
])('a scenario of %s', (_, game, cities) => {
  test('that says nothing deals the ordinary game', () => {
    expect(deal(game, {}).state).toEqual(deal(game, undefined).state);
  });

  test('with a deal of its own is the same under any seed', () => {
    const [one, other] = [1, 2].map((seed) => deal(game, { deal: 7 }, { seed }).state);
    expect(one).toEqual(other);
    expect(one).toEqual(deal(game, undefined, { seed: 7 }).state);
  });

  test('lays out what it names, deals the rest, and loses no card', () => {
    const [held, ...toWin] = cities;
    const { state, view, log } = deal(game, {
      players: [{ hand: ['summit'], plants: ['coal-plant', 'coal-plant'] }, { cities: [held] }],
      supply: ['gas-fuel', 'wind-plant'],
      cities: toWin,
      weather: 2,
    });
    expect(names(view().hand)).toEqual(['summit']);
    expect(names(view().players[0].plants)).toEqual(['coal-plant', 'coal-plant']);
    expect(names(view().supply)).toEqual(['gas-fuel', 'wind-plant']);
    expect(names(view().cityRow)).toEqual(toWin);
    expect(view()).toMatchObject({ weather: 2, players: [{}, { handSize: 5, cityCount: 1 }] });

    const { deck, supply, discards, players, cardList } = state;
    const all = [deck, supply, discards, ...players.flatMap(({ hand, plants }) => [hand, plants])];
    const sorted = (cards) => cards.map(({ id }) => id).toSorted();
    expect(sorted(all.flat())).toEqual(sorted(cardList.actions));
    // The bots know the position only from their view and the log.
    expect(game.rules.view(game.rules.sample(view(), log, createRandom(1)), 0)).toEqual(view());
  });

  test('can leave a kind of card in the box', () => {
    expect(names(deal(game, undefined).state.cardList.actions)).toContain('coal-plant');
    const { actions } = deal(game, { without: ['coal-plant'] }).state.cardList;
    expect(names(actions)).not.toContain('coal-plant');
  });

  test.each([
    [{ supply: ['moon-plant'] }, 'needs moon-plant'],
    [{ players: [{ plants: ['summit'] }] }, 'is not a plant'],
    [{ cities: ['Atlantis'] }, 'needs Atlantis'],
    [{ players: [{}, {}, {}] }, 'more seats'],
    [{ whether: 2 }, /setup\.scenario.*"weather"/],
    [{ terms: { turns: 0 } }, 'setup.scenario.terms.turns'],
    [{ goal: [['stars', 1]] }, 'setup.scenario.goal'],
  ])('is refused with its cause: %j', (scenario, cause) => {
    expect(() => deal(game, scenario)).toThrow(cause);
  });
});

test('changed terms hold in play and in previews', () => {
  const plants = { ...TERMS.plants, coal: { ...TERMS.plants.coal, blocks: 7 } };
  const table = deal(powerOn, { players: [{ plants: ['coal-plant'] }], terms: { plants } });
  const run = { type: 'activate', seat: 0, source: 'coal', plants: 1, substitutes: 0 };
  expect(powerOn.rules.preview(table.view(), [run]).blocks).toBe(7);
  table.play(run).play({ type: 'pay', card: table.view().hand[0].id });
  expect(table.state.phase).toMatchObject({ step: 'stacking', of: 7 });
});

test('opening blocks come before the actions of every turn', () => {
  const table = deal(powerOn, { terms: { openingBlocks: [1, 0] } });
  expect(table.state.phase).toMatchObject({ step: 'stacking', of: 1 });
  table.stack().play({ type: 'pass' });
  expect(table.state.phase).toEqual({ step: 'action' });
  table.play({ type: 'pass' });
  expect(table.state.phase).toMatchObject({ step: 'stacking', purpose: { for: 'opening' } });
});

test('one seat is enough only without cards, and its game ends with its turns', () => {
  const terms = { openingBlocks: [2], turns: 1 };
  expect(() => deal(powerOn, { terms }, { seats: 1 })).toThrow('for 2 to 4 players');
  const table = deal(powerOn, { noCards: true, terms }, { seats: 1 }).stack();
  expect(table.result()).toBeNull();
  expect(table.stack().result()).toMatchObject({ ending: 'turns', winners: [0], turns: 1 });
});

test('in sudden death the first collapse ends the game, and its culprit loses even when ahead', () => {
  const table = deal(powerFailure, {
    players: [{ cities: ['Neon Sands'] }],
    terms: { openingBlocks: [1], suddenDeath: true },
  }).stack('collapsed');
  expect(table.result()).toMatchObject({ ending: 'collapse', scores: [8, 0], winners: [1] });
  expect(towerTally(table.log)).toMatchObject({ blocks: 1, causes: { event: 1 } });
});
