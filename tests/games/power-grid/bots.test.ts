import { describe, expect, test } from 'vitest';
import { tanh } from '../../../src/games/power-grid/bots/tanh';
import { powerGrid } from '../../../src/games/power-grid/game';
import { createRandom } from '../../../src/rules/core/random';
import { ALDERMARK } from '../../../src/rules/power-grid/aldermark';
import { firstCities, fuel, ROAD, roadThrough, tableAt } from '../../rules/power-grid/table';
import { chanceByLuck, RARELY } from '../luck';

const { rules, bot, hint } = powerGrid;
const SLOW = { timeout: 60_000 };

function playOut(levels, seed, map = ALDERMARK, watch = null) {
  const random = createRandom(seed);
  let { state, events: seen } = rules.setup({ seats: levels.length, map }, seed);
  while (!rules.result(state) && state.round < 200) {
    const [{ by }] = rules.pending(state);
    const view = rules.view(state, by);
    const situation = { view, seen };
    watch?.(situation);
    const move = bot(levels[by])(situation, random);
    const refusal = rules.refusal(view, move);
    if (refusal) throw new Error(`${levels[by]}: ${move.type} is refused: ${refusal.reason}`);
    const step = rules.apply(state, move);
    [state, seen] = [step.state, seen.concat(step.events)];
  }
  return rules.result(state);
}

/** A staged table has no log to count the money from, so its money is open. */
function situationAt(phase, changes) {
  const { state } = tableAt(phase, { openMoney: true, ...changes });
  return { view: rules.view(state, rules.pending(state)[0].by), seen: [] };
}

const moveOf = (level, ...table) => bot(level)(situationAt(...table), createRandom(1));
const hintAt = (...table) => hint(situationAt(...table), createRandom(1));

test('the expert answers each phase of a real game with a legal move', SLOW, () => {
  const latest = new Map();
  playOut(['regular', 'novice', 'regular'], 1, ALDERMARK, (situation) => {
    if (situation.view.round < 9) latest.set(situation.view.phase.name, situation);
  });
  expect(latest.size).toBeGreaterThanOrEqual(6);
  for (const situation of latest.values()) {
    expect(rules.refusal(situation.view, bot('expert')(situation, createRandom(1)))).toBeNull();
  }
});

test.each([
  [0, ['regular', 'novice']],
  [99, ['regular', 'regular']],
  [99, ['random', 'random']],
  [99, ['novice', 'random', 'regular', 'novice', 'random', 'regular']],
])('with every link at %i, a game of %j ends', SLOW, (cost, levels) => {
  const map = { ...ROAD, links: ROAD.links.map((link) => ({ ...link, cost })) };
  expect(playOut(levels, 1, map)).not.toBeNull();
});

test.each([
  [3, [15, 1, 1]],
  [4, [6, 6, 5, 5]],
  [5, [5, 5, 5, 5, 4]],
  [6, [6, 6, 5, 5, 5]],
])('on the smallest map that %i players may use, their game ends', SLOW, (seats, sizes) => {
  const levels = firstCities(seats).map((seat) => (seat % 2 ? 'novice' : 'regular'));
  expect(playOut(levels, 1, roadThrough(sizes))).not.toBeNull();
  const smaller = roadThrough(sizes.with(0, sizes[0] - 1));
  expect(() => playOut(levels, 1, smaller)).toThrow(/cities/);
});

test.each([
  ['novice', 'random', 6],
  ['regular', 'novice', 24],
])('%s beats two of %s', SLOW, (level, rival, games) => {
  const results = Array.from({ length: games }, (_, seed) => playOut([level, rival, rival], seed));
  const wins = results.filter(({ winners }) => winners.length === 1 && winners[0] === 0).length;
  expect(chanceByLuck(wins, games, 3)).toBeLessThan(RARELY);
});

describe('the regular', () => {
  const company = { money: 90, plants: [8, 10], cities: firstCities(4) };

  test('chooses the plant whose fuel is cheap', () => {
    const table = { players: [company], plantMarket: [25, 26] };
    const plantWith = (stock) =>
      moveOf('regular', 'choosing', { ...table, fuelMarket: fuel(stock) }).plant;
    expect([plantWith({ coal: 24, oil: 3 }), plantWith({ coal: 3, oil: 24 })]).toEqual([25, 26]);
  });

  test('bids for a good plant, but keeps money for its fuel', () => {
    const lot = { plant: 25, best: { seat: 1, amount: 25 }, bidders: [0, 1] };
    const table = { plantMarket: [9, 25], phase: { name: 'bidding', lot } };
    const bidWith = (money) =>
      moveOf('regular', 'bidding', { ...table, players: [{ ...company, money }] }).type;
    expect([bidWith(90), bidWith(30)]).toEqual(['bid-up-to', 'pass']);
  });

  test('scraps the smaller of two plants that burn the same, even with capacity to spare', () => {
    const players = [{ money: 10, plants: [3, 16, 20, 32], cities: firstCities(8) }];
    const phase = { name: 'scrapping', seat: 0, bought: 32 };
    expect(moveOf('regular', 'scrapping', { players, phase }).plant).toBe(3);
  });

  test('runs a hybrid on the cheaper fuel', () => {
    const players = [{ money: 12, plants: [21], cities: firstCities(4) }];
    const table = { players, waiting: [0], fuelMarket: fuel({ coal: 6, oil: 24 }) };
    expect(moveOf('regular', 'buying', table).fuel).toEqual(fuel({ oil: 2 }));
  });

  test('makes its home away from a rival', () => {
    const players = [{ plants: [13] }, { cities: [0, 1] }];
    expect(moveOf('regular', 'building', { players, waiting: [0] }).city).toBeGreaterThan(9);
  });
});

describe('the last city', () => {
  const lastCity = (rival, changes) => [
    'building',
    {
      step: 3,
      stepThreeDrawn: true,
      waiting: [0, 1],
      players: [
        { money: 60, plants: [33, 44, 50], cities: firstCities(16) },
        {
          plants: [36, 38, 46],
          fuel: fuel({ coal: 6, garbage: 3 }),
          cities: firstCities(14),
          ...rival,
        },
      ],
      ...changes,
    },
  ];

  test.each(['regular', 'expert'])('is built by the %s when no rival can catch up', (level) => {
    expect(moveOf(level, ...lastCity({ money: 5 })).type).toBe('build');
  });

  test('is held back while a rival who builds later could pay to win', () => {
    expect(moveOf('regular', ...lastCity({ money: 40 })).type).toBe('stop-building');
  });

  test.each(['regular', 'expert'])('is built by a losing %s once no plants are left', (level) => {
    expect(moveOf(level, ...lastCity({ money: 40 }, { plantMarket: [] })).type).toBe('build');
  });

  test('is named in a hint', () => {
    expect(hintAt(...lastCity({ money: 5 })).reason).toEqual({ why: 'ends-game', cities: [16] });
  });
});

test('a hint to build holds the whole plan, which the rules then take', () => {
  const changes = { waiting: [0], players: [{ plants: [33], cities: [3] }] };
  const { move, reason } = hintAt('building', changes);
  const table = tableAt('building', changes);
  for (const city of reason.cities) table.play(0, 'build', { city });
  expect([reason.why, reason.cities[0]]).toEqual(['powers-city', move.city]);
  expect(table.player(0).cities.length).toBeGreaterThan(2);
});

test('the expert buys up the fuel that its rival needs to win', SLOW, () => {
  const table = {
    step: 3,
    stepThreeDrawn: true,
    waiting: [0, 1],
    order: [1, 0],
    fuelMarket: fuel({ garbage: 5 }),
    players: [
      { money: 60, plants: [24, 33, 44, 50], cities: firstCities(19) },
      { money: 90, plants: [27, 30, 37, 38], fuel: fuel({ garbage: 3 }), cities: firstCities(21) },
    ],
  };
  expect(moveOf('expert', 'buying', table).fuel.garbage).toBe(4);
});

test.each([
  ['no-plant-affordable', 'choosing', { money: 19 }],
  ['has-fuel', 'buying', { money: 0, plants: [4], fuel: fuel({ coal: 2 }) }],
  ['no-fuel-to-be-had', 'buying', { money: 0, plants: [4] }],
  ['scores-no-more', 'building', { plants: [13], cities: firstCities(17) }],
  ['ends-game', 'building', { plants: [37, 44, 50], cities: firstCities(15), money: 24 }],
])('a hint gives the true reason: %s', (why, phase, player) => {
  expect(hintAt(phase, { waiting: [0], players: [player] }).reason.why).toBe(why);
});

test('the expert’s own tanh is the true one for any lead that a game can have', () => {
  for (let x = -10; x <= 10; x += 0.125) expect(tanh(x)).toBeCloseTo(Math.tanh(x), 12);
});
