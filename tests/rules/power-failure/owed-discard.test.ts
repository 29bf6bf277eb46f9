import { describe, expect, test } from 'vitest';
import { askingFirst } from '../../../src/rules/carbon/decider';
import { city, rules, SPARE, table } from './table';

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

const fallen = () =>
  table({ hand: [a, b], rivals: [{ hand: [c, d] }, { hand: [e] }] })
    .build(a)
    .topple();

describe('the discards after a collapse', () => {
  const asked = (game) => rules.pending(game.state).map(({ by }) => by);
  const discard = (game, seat, card) => game.move({ type: 'discard', seat, card });

  test('are open together, and the turn ends with the last of them, whoever makes it', () => {
    const game = fallen();
    expect(asked(game)).toEqual([0, 1, 2]);
    expect(asked(discard(game, 2, e))).toEqual([0, 1]);
    expect(asked(discard(game, 1, c))).toEqual([0]);
    expect(game.refusal({ type: 'discard', seat: 1, card: d }).reason).toBe('not-your-decision');
    expect(discard(game, 0, b).state).toMatchObject({
      turn: { seat: 1 },
      phase: { step: 'action' },
    });
  });

  test('ask a seat that owes two once, until it has made both', () => {
    const game = waiting({ hand: [a, b], rivals: [{ hand: [c, d, e] }] }).knockOver(1);
    game.build(a).topple().letDiscardsWait(false);
    expect([game.state.phase.seats, asked(game)]).toEqual([
      [0, 1, 1],
      [0, 1],
    ]);
    expect(asked(discard(game, 1, c))).toEqual([0, 1]);
    expect(asked(discard(game, 1, d))).toEqual([0]);
  });

  test('can be put off by a seat that is not the first, and those made stay made', () => {
    const game = discard(fallen(), 2, e).move({ type: 'set-discards-wait', seat: 1, on: true });
    expect([asked(game), owed(game)]).toEqual([[0], [0, 1, 0]]);
  });

  test('pay none of the active seat’s tax when a rival makes one first', () => {
    const phase = { step: 'discarding', seats: [0, 0, 1], next: 'open-turn', tax: 2 };
    const game = table({ hand: [a, b], rivals: [{ hand: [c] }], phase });
    expect(askingFirst(game.view(0), 0).phase).toEqual(phase);
    expect(askingFirst(game.view(1), 1).phase).toEqual({
      ...phase,
      seats: [1, 0, 0],
      tax: undefined,
    });
    expect(discard(game, 1, c).state.phase).toMatchObject({ seats: [0, 0], tax: 2 });
    expect(discard(game, 0, a).state.phase).toMatchObject({ seats: [0], tax: 1 });
  });
});

describe('the option that lets discards wait', () => {
  test('is off at first, so everyone discards before the next turn', () => {
    const game = fallen().discard(b).discard(c);
    expect([game.decision().by, game.state.turn.number]).toEqual([2, 1]);
    expect(game.discard(e).state.turn.number).toBe(2);
  });

  test('puts off the discards that are due when it is turned on, but not the active player’s', () => {
    const game = fallen().letDiscardsWait(true);
    expect([game.state.phase.seats, owed(game)]).toEqual([[0], [0, 1, 1]]);
  });

  test('ends the fallen turn when a waiting player turns it on', () => {
    const game = fallen().discard(b).letDiscardsWait(true);
    expect(game.state).toMatchObject({ turn: { seat: 1 }, phase: { seats: [1] } });
    expect([owed(game), game.state.tower.length]).toEqual([[0, 0, 1], 3]);
  });

  test('leaves the game as it was when it is turned on and off again', () => {
    expect(fallen().letDiscardsWait(true).letDiscardsWait(false).state).toEqual(fallen().state);
  });

  test('makes all that is owed fall due when it is turned off in a later turn', () => {
    const game = fallen().letDiscardsWait(true).discard(b).letDiscardsWait(false);
    expect([game.state.phase.seats, owed(game)]).toEqual([
      [1, 2],
      [0, 0, 0],
    ]);
    expect(game.discard(c).discard(e).state).toMatchObject({
      phase: { step: 'action' },
      turn: { seat: 1 },
    });
  });

  test('is changed only by a seat that has to discard, and no bot is offered it', () => {
    const turnOn = { type: 'set-discards-wait', on: true };
    expect(table().refusal(turnOn).reason).toBe('wrong-step');
    expect(
      fallen()
        .discard(b)
        .refusal({ ...turnOn, seat: 0 }).reason,
    ).toBe('not-your-decision');
    expect(fallen().refusal({ ...turnOn, on: false }).reason).toBe('already-set');
    expect(fallen().refusal({ ...turnOn, on: 'yes' }).reason).toBe('already-set');
    expect(rules.moves(fallen().view()).map(({ type }) => type)).toEqual(['discard', 'discard']);
  });
});
