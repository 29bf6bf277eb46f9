import { describe, expect, test } from 'vitest';
import { CATALOGUE, GAME_IDS } from '../../src/games/catalogue';
import { createMatch } from '../../src/match/match';
import { finishTowerAction } from '../../src/match/play-out';
import { createRandom, pick } from '../../src/rules/core/random';
import { firstMove, holdingABlock, matchOf, quickTower, reloaded, setupOf, stack } from './matches';

const MOVES_A_GAME = 120;

const canUndo = (match) => match.store.getState().undoTrail.length > 0;

function recordOf(match) {
  const { state, moves, events } = match.store.getState();
  return { state, moves, events };
}

/** Random moves of people, each with the record before it and the step that the rules made of it. */
async function* playAtRandom(id, seed) {
  const game = await CATALOGUE[id].load();
  const setup = { ...setupOf({ players: ['human', 'human', 'human'], seed }), game: id };
  const seats = setup.seats.map((seat) => ({ ...seat, hand: 'novice' }));
  const match = createMatch(game, { ...setup, seats }, undefined, quickTower);
  const random = createRandom(seed);
  for (let made = 0; made < MOVES_A_GAME && !match.store.getState().result; made++) {
    const { towerAction, pending } = match.store.getState();
    if (towerAction) {
      finishTowerAction(match);
      continue;
    }
    const before = recordOf(match);
    const move = pick(random, match.rules.moves(match.view(pending[0].by)));
    match.play(move);
    yield { match, before, move, step: match.rules.apply(before.state, move) };
  }
}

describe.each(GAME_IDS)('%s', (id) => {
  test('no undo crosses a reveal or a change of seat', async () => {
    let barred = 0;
    for await (const { match, move, step } of playAtRandom(id, 1)) {
      const [next] = match.store.getState().pending;
      if (!step.revealed && (next?.by === move.seat || next?.by === 'tower')) continue;
      expect(canUndo(match)).toBe(false);
      barred++;
    }
    expect(barred).toBeGreaterThan(10);
  });
});

test.each(['power-failure', 'power-on'])('a move and its undo leave %s as it was', async (id) => {
  let undone = 0;
  for await (const { match, before, move } of playAtRandom(id, 2)) {
    if (!canUndo(match) || match.rules.isSmallStep(move)) continue;
    const after = recordOf(match);
    match.undo();
    expect(recordOf(match)).toEqual(before);
    match.play(move);
    expect(recordOf(match)).toEqual(after);
    undone++;
  }
  expect(undone).toBeGreaterThan(3);
});

test('a payment is undone together with the activation that it paid for', async () => {
  let undone = 0;
  for await (const { match, move } of playAtRandom('power-failure', 3)) {
    if (move.type !== 'pay' || !canUndo(match)) continue;
    const { moves } = recordOf(match);
    const activation = moves.findLastIndex(({ type }) => type !== 'pay');
    match.undo();
    expect(recordOf(match).moves).toEqual(moves.slice(0, activation));
    undone++;
  }
  expect(undone).toBeGreaterThan(0);
});

test('a plant can be taken back while its block hovers, and not once the block is let go', () => {
  const match = holdingABlock();
  for (let tick = 0; tick < 90; tick++) {
    match.tick({ aim: { x: 0.2, z: 0 }, yaw: 0, face: 'flat', grip: 'hover' });
  }
  match.undo();
  expect(match.store.getState()).toMatchObject({ towerAction: null, handwork: [] });

  stack(holdingABlock(match), { x: 1.1, z: 0 }, ({ held }) => !held);
  expect(canUndo(match)).toBe(false);
  expect(canUndo(reloaded(match))).toBe(false);
  finishTowerAction(match);
  expect(canUndo(match)).toBe(false);
});

test('what could be undone before a reload can be undone after it', () => {
  const match = holdingABlock();
  const reopened = reloaded(match);
  for (const each of [match, reopened]) each.undo();
  expect(JSON.stringify(recordOf(reopened))).toBe(JSON.stringify(recordOf(match)));
  expect(reopened.store.getState().towerAction).toBeNull();
});

test('a bot’s move cannot be undone', () => {
  const match = matchOf();
  match.play(firstMove(match));
  match.undo();
  expect(recordOf(match).moves).toHaveLength(1);
});
