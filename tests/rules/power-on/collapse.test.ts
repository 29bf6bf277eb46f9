import { expect, test } from 'vitest';
import { blocks, city, rules, SPARE, table } from './table';

const [a, b, c, d, e, f] = SPARE;
const turns = (game) =>
  game.log.flatMap(({ type, seat, round }) =>
    type.startsWith('turn-') ? [`${round}: ${seat} ${type.slice(5)}`] : [],
  );

/** Seat 0 has just toppled the tower while running coal. */
const toppled = (more) =>
  table({ hand: [a, b], plants: ['coal-plant-1', 'hydro-plant-1'], height: 9, ...more })
    .activate('coal', 1, [a])
    .stack()
    .topple();

test('the others discard one card each, clockwise, and the culprit does not', () => {
  const game = toppled({ rivals: [{ hand: [c] }, {}, { hand: [d, e] }] });
  expect(game.state.phase.seats).toEqual([1, 3]);
  game.discard(c).discard(e);
  expect([game.hand(0), game.hand(1), game.hand(3)]).toEqual([[b], [], [d]]);
});

test('a collapse ends the turn with no energy, green included', () => {
  const game = toppled({ cityRow: [city(1), city(30), city(31)] });
  expect([game.state.turn.seat, game.logged('energy-counted')]).toEqual([1, []]);
});

test('all cubes return to the supply, and the next tower starts from none', () => {
  expect(toppled().state.tower).toEqual([]);
});

test('the culprit misses one turn, in plain sight, and then plays on', () => {
  const game = toppled();
  expect(game.view(1).players.map((player) => player.missesTurn)).toEqual([true, false]);
  game.finishActions().finishActions();
  expect(turns(game)).toEqual(['1: 1 started', '2: 0 missed', '2: 1 started', '3: 0 started']);
});

test('a missed turn gives no energy and no city', () => {
  const game = toppled({ cityRow: [city(1), city(30), city(31)] }).finishActions();
  expect(game.logged('energy-counted').map(({ seat }) => seat)).toEqual([1]);
  expect(game.state.players[0].cities).toEqual([]);
});

test("a player waiting out a turn still discards for another's collapse, and both miss one", () => {
  const game = toppled({ rivals: [{ hand: [c, d], plants: ['coal-plant-2'] }] }).discard(d);
  game.activate('coal', 1, [c]).topple().discard(b);
  expect(turns(game)).toEqual(['1: 1 started', '2: 0 missed', '2: 1 missed', '3: 0 started']);
});

test('an audit waits for the turn after a missed one', () => {
  const game = toppled({ won: [city(6)], rivals: [{ hand: ['emissions-audit-1', f] }] }).discard(f);
  game.play('emissions-audit-1', { kind: 'rival', rival: 0 }).finishActions();
  expect(game.decision().by).toBe(1);
  expect(game.finishActions().decision()).toMatchObject({ by: 'tower', seat: 0, of: 3 });
});

test('house rule: missed turns count towards the five idle rounds', () => {
  const game = toppled({ lastProgress: -7 }).finishActions();
  expect(rules.result(game.state)).toMatchObject({ ending: 'stalemate', turns: 3 });
});

test('when all 24 cubes stand, the top 12 come off and the activation goes on', () => {
  const game = table({ hand: [a], plants: ['coal-plant-1'], height: 22 });
  expect(game.activate('coal', 1, [a]).stack(4).state.tower).toEqual(blocks(14));
});

test('the table is never bumped', () => {
  const game = table({ height: 5 });
  expect(rules.tower.bystanders(game.state)).toEqual([]);
  expect(() => game.knockOver(null)).toThrow('in a game with bumps');
});
