import { expect, test } from 'vitest';
import { city, SPARE, table } from './table';

const [a, b, c, d, e, f] = SPARE;
const owed = (game) => game.view(0).players.map((player) => player.owedDiscards);
const waiting = (position) => table({ discardsWait: true, ...position });

/** Seat 0 has just toppled the tower while building. */
const toppled = (rivals) =>
  waiting({ hand: [a, b], rivals })
    .build(a)
    .topple();

test('the active player discards at once, and the others owe theirs in plain sight', () => {
  const game = toppled([{ hand: [c, d] }, { hand: [e] }]);
  expect([game.state.phase.seats, owed(game)]).toEqual([[0], [0, 1, 1]]);
  expect(game.logged('discard-owed').map(({ seat }) => seat)).toEqual([1, 2]);
});

test('an owed discard opens its own turn, and costs no action', () => {
  const game = toppled([{ hand: [c, d] }, { hand: [e] }]).discard(b);
  expect(game.decision().by).toBe(1);
  expect(game.refusal({ type: 'build', card: c })).not.toBeNull();
  game.discard(d);
  expect([game.hand(1), game.hand(2), owed(game)]).toEqual([[c], [e], [0, 0, 1]]);
  expect(game.state).toMatchObject({ phase: { step: 'action' }, turn: { seat: 1, actions: [] } });
});

test('the tower is rebuilt without waiting, and only once', () => {
  const game = toppled([{ hand: [c] }]).discard(b);
  expect(game.state.tower).toHaveLength(3);
  expect(game.discard(c).logged('tower-rebuilt')).toHaveLength(1);
});

test('discards add up, but never to more cards than are held', () => {
  const game = waiting({ rivals: [{ hand: [c, d, e] }, { hand: [f] }, {}] });
  expect(owed(game.knockOver(null).knockOver(null))).toEqual([0, 2, 1, 0]);
  game.finishActions().discard(c).discard(e);
  expect([game.hand(1), game.state.phase.step]).toEqual([[d], 'action']);
});

test("a bystander owes the discard for a bump, and the active player's turn goes straight on", () => {
  const game = waiting({ hand: [a], rivals: [{ hand: [c] }] }).knockOver(1);
  expect([game.decision().by, game.state.phase.step, owed(game)]).toEqual([0, 'action', [0, 1]]);
});

test("an owed discard comes before an audit's blocks", () => {
  const game = waiting({ hand: ['emissions-audit-1'], rivals: [{ hand: [c], won: [city(6)] }] });
  game.play('emissions-audit-1', { kind: 'rival', rival: 1 }).knockOver(1).finishActions();
  expect(game.discard(c).decision()).toMatchObject({ by: 'tower', seat: 1, of: 2 });
});

test('a discard that is still owed does not hold up the end of the game', () => {
  const game = waiting({ rivals: [{ hand: [c] }], lastTurn: 1 }).knockOver(1);
  expect(game.finishActions().state.phase.step).toBe('over');
});
