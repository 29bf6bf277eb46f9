import { expect, test } from 'vitest';
import { SPARE, table } from './table';

const [a, b, c, d, e, f] = SPARE;
const owed = (game) => game.view(0).players.map((player) => player.owedDiscards);

/** Seat 0 has just toppled the tower while running coal. */
const toppled = (rivals) =>
  table({ discardsWait: true, hand: [a, b], plants: ['coal-plant-1'], height: 9, rivals })
    .activate('coal', 1, [a])
    .topple();

test('each rival with a card discards as their own turn opens, and the culprit owes nothing', () => {
  const game = toppled([{ hand: [c, d] }, {}, { hand: [e] }]).discard(d);
  expect([game.hand(1), game.hand(3), owed(game)]).toEqual([[c], [e], [0, 0, 0, 1]]);
  expect(game.state).toMatchObject({ phase: { step: 'action' }, turn: { seat: 1, actions: [] } });
});

test('two collapses cost two cards', () => {
  const game = toppled([{ hand: [c, d], plants: ['coal-plant-2'] }, { hand: [e, f] }]).discard(d);
  game.activate('coal', 1, [c]).topple().discard(e).discard(f);
  expect([game.hand(2), game.state.phase.step]).toEqual([[], 'action']);
});

test('an owed discard waits for the turn after a missed one', () => {
  const game = toppled([{ hand: [c, d], plants: ['coal-plant-2'] }]).discard(d);
  game.activate('coal', 1, [c]).topple();
  expect(game.logged('turn-missed').map(({ seat }) => seat)).toEqual([0, 1]);
  expect(game.state).toMatchObject({ phase: { step: 'discarding' }, turn: { seat: 0, number: 5 } });
  expect(game.discard(b).hand(0)).toEqual([]);
});
