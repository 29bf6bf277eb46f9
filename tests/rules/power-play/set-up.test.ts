import { expect, test } from 'vitest';
import { adjacentTo } from '../../../src/rules/power-play/board';
import { playRules as rules } from '../../../src/rules/power-play/rules';

const options = { seats: 3, responses: 'asked', factions: ['magpies', 'linemen', 'jammers'] };

test('the footholds join the shared locations in a ring, each with one influence of its faction', () => {
  const { state } = rules.setup(options, 1);
  expect(state.locations.map(({ id, influence }) => [id, ...influence])).toEqual([
    ['scrap-market', 0, 0, 0],
    ['copper-yard', 1, 0, 0],
    ['switchyard', 0, 1, 0],
    ['ashfields', 0, 0, 0],
    ['radio-mast', 0, 0, 1],
  ]);
  expect(adjacentTo(state, state.locations[0]).map(({ id }) => id)).toEqual([
    'radio-mast',
    'copper-yard',
  ]);
  expect(state.secrets.map(({ hand, deck }) => `${hand.length} ${deck.length}`)).toEqual(
    Array(3).fill('4 20'),
  );
});

test('the seed draws the first player, and the factions if none are named', () => {
  const games = Array.from(
    { length: 30 },
    (_, seed) => rules.setup({ seats: 2, responses: 'asked' }, seed).state,
  );
  expect(new Set(games.map(({ first }) => first)).size).toBe(2);
  expect(new Set(games.map(({ players }) => players[0].faction)).size).toBe(4);
});

test('a seat that names no faction draws one of those that are left', () => {
  const dealt = Array.from({ length: 30 }, (_, seed) =>
    rules
      .setup({ seats: 2, responses: 'asked', factions: [null, 'jammers'] }, seed)
      .state.players.map(({ faction }) => faction)
      .join(),
  );
  expect(new Set(dealt)).toEqual(
    new Set(['linemen,jammers', 'glowborn,jammers', 'magpies,jammers']),
  );
});

test('a wrong number of seats or a faction taken twice is an error that says so', () => {
  expect(() => rules.setup({ ...options, seats: 5 }, 1)).toThrow('2 to 4 players, not 5');
  expect(() => rules.setup({ ...options, responses: 'shouted' }, 1)).toThrow('not shouted');
  expect(() => rules.setup({ ...options, factions: ['magpies', 'magpies', 'jammers'] }, 1)).toThrow(
    'its own faction',
  );
});

test('a mulligan draws four other cards and shuffles the old ones back, once', () => {
  let { state } = rules.setup(options, 1);
  const { first } = state;
  const old = state.secrets[first].hand;
  state = rules.apply(state, { type: 'mulligan', seat: first }).state;
  expect(state.secrets[first].hand.filter((card) => !old.includes(card))).toHaveLength(4);
  expect(state.secrets[first].deck).toEqual(expect.arrayContaining(old));
  expect(state.secrets[first].deck.slice(-4)).not.toEqual(old);
  for (const step of [1, 2])
    state = rules.apply(state, { type: 'keep', seat: (first + step) % 3 }).state;
  expect([state.round, state.active]).toEqual([1, first]);
  expect(rules.refusal(rules.view(state, first), { type: 'mulligan', seat: first })).toEqual({
    reason: 'not-now',
  });
});
