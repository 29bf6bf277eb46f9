import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../src/rules/core/random';
import { city, SPARE, stage } from './table';
import { TOWER_GAMES } from './tower-games';

const [a, b, c, d, e, f] = SPARE;
const [TAX, SECOND_TAX] = ['windfall-tax-1', 'windfall-tax-2'];
const at = (rival) => ({ kind: 'rival', rival });
const leader = (...hand) => ({ hand, won: [city(6)] });
const owed = (game) => game.view(0).players.map((player) => player.owedDiscards);

describe.each(Object.entries(TOWER_GAMES))('in %s', (_, edition) => {
  const { rules } = edition;
  const table = (position) => stage(edition, { hand: [TAX], ...position });
  /** Seat 0 taxes seat 2, and then topples the tower with nothing left to discard but its draws. */
  const taxedAndFallen = (position) =>
    table({ hand: [TAX, a], plants: ['coal-plant-1'], ...position })
      .play(TAX, at(2))
      .activate('coal', 1, [a])
      .topple();
  const discardAny = (game) => game.discard(game.hand(game.decision().by)[0]);
  function discardUntilTurn(game, number) {
    while (game.state.turn.number < number) discardAny(game);
    return game;
  }

  test('only a rival with more cities can be taxed', () => {
    const game = table({ rivals: [{ hand: [a] }, leader(b)] });
    const refusal = (target) => game.refusal({ type: 'play-event', card: TAX, target })?.reason;
    expect([at(0), at(1), at(2), null].map(refusal)).toEqual([
      'wrong-target',
      'rival-not-ahead',
      undefined,
      'wrong-target',
    ]);
  });

  test('the player draws at once, and the rival chooses the cards as their own turn begins', () => {
    const game = table({ rivals: [leader(a, b, c, d)] }).play(TAX, at(1));
    expect([game.hand(0).length, game.hand(1).length, game.decision().by]).toEqual([2, 4, 0]);
    game.finishActions();
    expect(game.decision()).toEqual({ by: 1, private: true });
    expect(game.state).toMatchObject({ turn: { seat: 1 }, phase: { tax: 3 } });
    game.discard(d).discard(a).discard(c);
    expect([game.hand(1), owed(game)]).toEqual([[b], [0, 0]]);
    expect(game.state).toMatchObject({ phase: { step: 'action' }, turn: { actions: [] } });
  });

  test('an empty hand owes nothing, and the player still draws', () => {
    const game = table({ rivals: [leader()] }).play(TAX, at(1));
    expect([game.logged('rival-taxed')[0].discards, game.hand(0).length]).toEqual([0, 2]);
    expect(game.finishActions().state.phase.step).toBe('action');
  });

  test('two taxes add up, but never to more cards than are held', () => {
    const game = table({ hand: [TAX, SECOND_TAX], rivals: [leader(a, b, c, d)] });
    game.play(TAX, at(1)).play(SECOND_TAX, at(1));
    expect(game.logged('rival-taxed').map(({ discards }) => discards)).toEqual([3, 1]);
    expect(game.finishActions().state.phase).toMatchObject({ seats: [1, 1, 1, 1], tax: 4 });
  });

  test('a collapse takes no card that is already owed', () => {
    const game = taxedAndFallen({ rivals: [{ hand: [b] }, leader(c, d, e)] });
    expect(game.state.phase.seats).toContain(1);
    expect(game.state.phase.seats).not.toContain(2);
  });

  test('letting discards wait does not owe the tax a second time', () => {
    const game = taxedAndFallen({ rivals: [{ hand: [b] }, leader(c, d, e, f)] });
    game.letDiscardsWait(true);
    expect(game.logged('discard-owed').map(({ seat }) => seat)).toEqual([1, 2]);
    expect(game.view().players[2]).toMatchObject({ owedDiscards: 4, owedTax: 3 });
  });

  test('an end to waiting calls in the discard for a collapse, but not the tax', () => {
    const rivals = [{ hand: [b] }, leader(c, d, e, f)];
    const game = discardUntilTurn(taxedAndFallen({ rivals, discardsWait: true }), 2);
    game.letDiscardsWait(false);
    expect([game.state.phase.seats, owed(game)]).toEqual([
      [1, 2],
      [0, 0, 3],
    ]);
  });

  test('whoever owes for both pays the tax first', () => {
    const rivals = [{}, leader(c, d, e, f)];
    const game = discardUntilTurn(taxedAndFallen({ rivals, discardsWait: true }), 2);
    expect(game.finishActions().state.phase).toMatchObject({ seats: [2, 2, 2, 2], tax: 3 });
    expect(game.discard(c).discard(d).discard(e).state.phase).toMatchObject({ seats: [2], tax: 0 });
  });

  test('a tax that is still owed does not hold up the end of the game', () => {
    const game = table({ rivals: [leader(a)], lastTurn: 1 }).play(TAX, at(1));
    expect(game.finishActions().state.phase.step).toBe('over');
  });

  test('the draw is secret and cannot be undone, and what is owed is public', () => {
    const game = table({ rivals: [leader(a, b)] });
    const move = { type: 'play-event', seat: 0, card: TAX, target: at(1) };
    expect(rules.preview(game.view(), [move]).owedDiscards).toEqual([0, 2]);
    const step = rules.apply(game.state, move);
    expect(step.revealed).toBe(true);
    expect(step.events.map((event) => rules.viewEvent(event, 1))).toContainEqual({
      type: 'cards-drawn',
      seat: 0,
      count: 2,
      cards: null,
    });
    const guess = rules.sample(game.step(step).view(1), [], createRandom(1));
    expect(guess.players[1]).toMatchObject({ owedDiscards: 2, owedTax: 2 });
  });
});

describe('only in Power On!', () => {
  const table = (position) => stage(TOWER_GAMES['power-on'], position);

  test('the draw stops at a hand of 8', () => {
    const game = table({ hand: [TAX, ...SPARE, 'gas-fuel-1'], rivals: [leader()] });
    expect(game.play(TAX, at(1)).hand()).toHaveLength(8);
  });

  test('a tax waits out a missed turn', () => {
    const game = table({ hand: [TAX], rivals: [leader(a, b)] });
    const { players } = game.state;
    game.state = { ...game.state, players: players.with(1, { ...players[1], missesTurn: true }) };
    game.play(TAX, at(1)).pass();
    expect([game.state.turn.number, owed(game)]).toEqual([3, [0, 2]]);
    expect(game.pass().state.phase).toMatchObject({ seats: [1, 1], tax: 2 });
  });
});
