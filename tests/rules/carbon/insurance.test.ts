import { describe, expect, test } from 'vitest';
import { SPARE, stage } from './table';
import { TOWER_GAMES } from './tower-games';

const [a, b] = SPARE;
const [POLICY, SECOND_POLICY] = ['insurance-1', 'insurance-2'];
const table = (id, position) =>
  stage(TOWER_GAMES[id], { hand: [POLICY, a], plants: ['coal-plant-1'], ...position });
const topple = (game) => game.activate('coal', 1, [a]).topple();

describe('in Power On!', () => {
  test('the culprit draws and misses no turn, but the turn ends and the others discard', () => {
    const game = topple(table('power-on', { rivals: [{ hand: [b] }] }).play(POLICY));
    expect([game.hand().length, game.state.phase.seats]).toEqual([3, [1]]);
    expect(game.logged('tower-collapsed')).toMatchObject([{ insured: true }]);
    game.discard(b).pass();
    expect([game.state.turn.seat, game.logged('turn-missed')]).toEqual([0, []]);
  });

  test('two copies add up, and the draw stops at a hand of 8', () => {
    const twice = (...rest) =>
      topple(
        table('power-on', { hand: [POLICY, SECOND_POLICY, a, ...rest] })
          .play(POLICY)
          .play(SECOND_POLICY),
      ).hand().length;
    expect([twice(), twice(...SPARE.slice(1))]).toEqual([6, 8]);
  });

  test('it covers neither the next player nor a later turn', () => {
    const rival = { hand: [b], plants: ['coal-plant-2'] };
    const insured = () =>
      table('power-on', { rivals: [rival] })
        .play(POLICY)
        .pass();
    const [next, later] = [insured().activate('coal', 1, [b]).topple(), topple(insured().pass())];
    expect([next.view().players[1].missesTurn, later.view().players[0].missesTurn]).toEqual([
      true,
      true,
    ]);
    expect([...next.logged('insurance-paid'), ...later.logged('insurance-paid')]).toEqual([]);
  });
});

describe('in Power Failure', () => {
  test('the culprit draws, and then discards like everyone else', () => {
    const game = topple(table('power-failure', { rivals: [{ hand: [b] }] }).play(POLICY));
    expect([game.hand().length, game.state.phase.seats]).toEqual([3, [0, 1]]);
  });

  test('it does not pay for a table bump', () => {
    const game = table('power-failure').play(POLICY).knockOver(null);
    expect([game.hand(), game.logged('insurance-paid')]).toEqual([[a], []]);
  });
});
