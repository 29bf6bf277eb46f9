import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../src/games/bot';
import { createRandom } from '../../../src/rules/core/random';
import { botsAt, botMove, permuteHidden, positions, riskAt } from '../../rules/carbon/play-out';
import { blocks, CARDS } from '../../rules/carbon/table';
import { TOWER_GAMES } from '../../rules/carbon/tower-games';
import { card, city, ids, SPARE, table } from '../../rules/power-failure/table';
import { table as powerOnTable } from '../../rules/power-on/table';
import { chanceByLuck, RARELY } from '../luck';

const regular = TOWER_GAMES['power-failure'].bot('regular');

function playTurn(game, byHeight) {
  while (game.state.turn.number === 1) {
    if (game.decision().by === 'tower') game.stack();
    else
      game.move(
        regular(
          { view: game.view(), seen: [], towerRisk: riskAt(game.view(), byHeight) },
          createRandom(1),
        ),
      );
  }
  return game;
}

describe.each(Object.entries(TOWER_GAMES))('in %s', (_name, game) => {
  const { rules } = game;
  const resultOf = (levels, ...rest) =>
    rules.result([...positions(game, botsAt(game, levels), ...rest)].at(-1).state);

  test('every level plays a game to its end with legal moves', () => {
    for (const levels of [BOT_LEVELS.slice(0, 3), BOT_LEVELS.slice(2)]) {
      expect(resultOf(levels, 2, { bumps: 0.05 }).winners).not.toEqual([]);
    }
  });

  test.each(BOT_LEVELS)('permuting hidden cards changes no seeded move of the %s bot', (level) => {
    const choices = [...positions(game, botsAt(game, ['novice', 'novice']), 3)].filter(
      ({ state }) => rules.pending(state)[0]?.by === 0,
    );
    for (const { state, log } of choices.slice(0, 20)) {
      const permuted = permuteHidden(rules, state, 0, createRandom(log.length));
      const [real, other] = [state, permuted].map((each) =>
        botMove(rules, [game.bot(level)], { state: each, log }, createRandom(9)),
      );
      expect(other).toEqual(real);
    }
  });

  test.each([
    ['novice', 'random', 40],
    ['learner', 'novice', 30],
    ['casual', 'learner', 60],
    ['regular', 'casual', 50],
  ])('%s beats %s more often than luck would', (better, worse, games) => {
    const seeds = Array.from({ length: games }, (_, seed) => seed);
    const wins = seeds.filter(
      (seed) => resultOf([better, worse], seed).winners.join() === '0',
    ).length;
    expect(chanceByLuck(wins, games)).toBeLessThan(RARELY);
  });
});

describe('the regular bot', () => {
  const cityRow = [city(12, 6), city(30), city(31)];
  const coal = ['coal-plant-1', 'coal-plant-2'];

  test('takes the fuel that it lacks, then wins the city', () => {
    const supply = ['summit-1', 'nuclear-fuel-1', 'nuclear-fuel-2'];
    const game = playTurn(
      table({ plants: ['nuclear-plant-1'], supply, cityRow: [city(5, 4), city(30), city(31)] }),
    );
    expect(game.logged('cities-won')).toHaveLength(1);
  });

  test('runs its coal on a safe tower, and not on a doomed one', () => {
    const activations = (risk) =>
      playTurn(
        table({ hand: ['gas-fuel-1', 'gas-fuel-2'], plants: coal, cityRow }),
        Array(24).fill(risk),
      ).logged('plants-activated');
    expect([activations(0).length, activations(0.6).length]).toEqual([1, 0]);
  });

  test('captures carbon before running coal on a tall tower', () => {
    const game = playTurn(
      table({
        hand: ['carbon-capture-1', 'gas-fuel-1', 'gas-fuel-2'],
        plants: coal,
        cityRow,
        height: 8,
      }),
    );
    expect(game.logged('carbon-captured')).toMatchObject([{ blocks: 3 }]);
  });

  test('aims Energy Saving Rewards at the city that it brings within reach', () => {
    const game = playTurn(
      table({
        hand: ['saving-rewards-1', ...SPARE.slice(3, 5)],
        plants: coal,
        cityRow: [city(30), city(31), city(13, 7)],
        lastTurn: 2,
      }),
    );
    expect(game.state.players[0].cities).toEqual([city(13, 7)]);
  });

  test('copes with a hand of forty cards', () => {
    const all = ids(CARDS);
    const game = table({ hand: all.slice(0, 40), supply: all.slice(40, 46) });
    expect(playTurn(game).state.turn.seat).toBe(1);
  });
});

test('the learner is greedy where the regular holds back', () => {
  const runsCoal = (level) => {
    const hand = ['gas-fuel-1', 'gas-fuel-2'];
    const view = table({
      hand,
      plants: ['coal-plant-1', 'coal-plant-2'],
      cityRow: [city(12, 9)],
    }).view();
    const turn = { ...view.turn, actions: ['take', 'take'] };
    const situation = {
      view: { ...view, turn },
      seen: [],
      towerRisk: riskAt(view, Array(24).fill(0.6)),
    };
    return TOWER_GAMES['power-failure'].bot(level)(situation, createRandom(1)).type === 'activate';
  };
  expect(['learner', 'regular'].map(runsCoal)).toEqual([true, false]);
});

test.each(['learner', 'casual'])('with no hand limit, %s bots spend cards on cities', (level) => {
  const game = TOWER_GAMES['power-failure'];
  for (const seed of [1, 2, 3, 4]) {
    const states = [...positions(game, botsAt(game, [level, level]), seed)].map(
      ({ state }) => state,
    );
    const hands = states.flatMap(({ players }) => players.map(({ hand }) => hand.length));
    expect(game.rules.result(states.at(-1)).ending).toBe('cities');
    expect(Math.max(...hands)).toBeLessThan(18);
  }
});

describe('the expert, and its hint', () => {
  const game = TOWER_GAMES['power-on'];
  const hintAt = (staged) =>
    game.hint({ view: staged.view(), seen: [], towerRisk: riskAt(staged.view()) }, createRandom(1));
  const lastAction = (position) => {
    const staged = powerOnTable(position);
    const turn = { ...staged.state.turn, actions: ['take', 'take'] };
    return staged.step({ state: { ...staged.state, turn }, events: [] });
  };

  test('takes the fuel with which the next player would win a city', () => {
    const staged = lastAction({
      supply: ['gas-fuel-1', 'nuclear-fuel-1'],
      rivals: [{ plants: ['nuclear-plant-1'] }],
      cityRow: [city(6, 9), city(30), city(31)],
    });
    const known = ['gas-fuel-2', 'gas-fuel-3'].map(card);
    const seen = known.map((each) => ({ type: 'card-taken', seat: 1, card: each, free: false }));
    const players = staged.state.players.with(1, { ...staged.state.players[1], hand: known });
    const view = game.rules.view({ ...staged.state, players }, 0);
    expect(game.hint({ view, seen, towerRisk: riskAt(view) }, createRandom(1))).toEqual({
      move: { type: 'take', seat: 0, card: 'nuclear-fuel-1' },
      reason: { why: 'denies-fuel', fuel: 'nuclear', rival: 1 },
    });
  });

  test.each([2, 3])(
    'with %i players and an own deck, audits a rival far more often on a tall tower than on an empty one',
    (seats) => {
      const bots = Array(seats).fill(game.bot('regular'));
      const actions = game.file.builtIn.cards.actions.map((each) =>
        each.picture === 'windfall-tax'
          ? { ...card('emissions-audit-1'), id: each.id, weather: each.weather }
          : each,
      );
      const deck = { ...game.file.builtIn.cards, actions };
      const chances = Array.from({ length: 13 }, (_, index) => index + 1)
        .flatMap((seed) => [...positions(game, bots, seed, { deck })].map(({ state }) => state))
        .filter(({ phase, turn }) => phase.step === 'action' && turn.actions.length === 2)
        .filter(({ players, turn }) =>
          players[turn.seat].hand.some(({ picture }) => picture === 'emissions-audit'),
        );
      const auditsAt = (height) =>
        chances.filter((state) => {
          const view = () => game.rules.view({ ...state, tower: blocks(height) }, state.turn.seat);
          return hintAt({ view }).reason.why === 'slows-rival';
        }).length;
      expect(auditsAt(12)).toBeGreaterThan(2 * auditsAt(0));
    },
  );

  test('insures a turn that is likely to topple the tower, and says so', () => {
    const staged = powerOnTable({
      hand: ['insurance-1', 'gas-fuel-1'],
      plants: ['coal-plant-1'],
      supply: ['gas-fuel-2'],
      cityRow: [city(6, 9), city(30), city(31)],
      height: 8,
    });
    const turn = { ...staged.state.turn, actions: ['take'] };
    const { move, reason } = hintAt(staged.step({ state: { ...staged.state, turn }, events: [] }));
    expect(move.card).toBe('insurance-1');
    expect(reason).toEqual({ why: 'insures', chance: expect.closeTo(0.997 * 0.92 * 0.84 * 0.76) });
  });

  test('names the cities that its move is for, and the chance of the tower standing', () => {
    const cityRow = [city(6, 9), city(30), city(31)];
    const staged = lastAction({
      hand: ['gas-fuel-1'],
      plants: ['coal-plant-1'],
      cityRow,
      height: 6,
    });
    expect(hintAt(staged).reason).toEqual({
      why: 'reaches-cities',
      cities: [city(6, 9)],
      chance: expect.closeTo(0.997 ** 3 * 0.92),
    });
  });

  test('ends the game when that wins it, and not when it loses', () => {
    const reasonAgainst = (stars) =>
      hintAt(
        powerOnTable({
          plants: ['hydro-plant-1'],
          rivals: [{ won: [city(9, stars)] }],
          cityRow: [city(1, 3), city(30), city(31)],
          cityDeck: [],
        }).finishActions(),
      ).reason;
    expect([2, 4].map(reasonAgainst)).toEqual([
      { why: 'most-stars', stars: 3 },
      { why: 'delays-end' },
    ]);
  });
});
