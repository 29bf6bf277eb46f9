import { describe, expect, test } from 'vitest';
import { CATALOGUE, GAME_IDS } from '../../../src/games/catalogue';
import { powerGrid } from '../../../src/games/power-grid/game';
import { mapFileOf } from '../../../src/games/power-grid/map-file';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { finishTowerAction } from '../../../src/match/engine/play-out';
import { createRandom, pick } from '../../../src/rules/core/random';
import { fuel, ROAD } from '../../rules/power-grid/table';
import { firstMove, holdingABlock, matchOf, reloaded, setupOf, stack } from '../matches';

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
  const match = createMatch(game, { ...setup, seats }, undefined, stackByOdds);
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

describe('in Power Grid', () => {
  const reopened = (match) => createMatch(powerGrid, match.setup, match.store.getState());

  function play(match, ...moves) {
    for (const move of moves) {
      expect(match.play({ ...move, seat: match.store.getState().pending[0].by })).toBeNull();
    }
  }

  const choose = (plant) => ({ type: 'choose', plant });
  const pass = { type: 'pass' };
  const stop = { type: 'stop-building' };
  const connect = (...cities) => [...cities.map((city) => ({ type: 'build', city })), stop];
  const noFuel = { type: 'buy', fuel: fuel() };
  const noFiring = { type: 'fire', plants: [], hybridCoal: 0 };

  /** The leader builds last and fires first, so the game will still wait for them. */
  function leaderToBuild() {
    const table = { game: 'power-grid', choices: { map: mapFileOf(ROAD), regions: [0, 1, 2] } };
    const match = createMatch(powerGrid, { ...setupOf({ players: ['human', 'human'] }), ...table });
    play(match, choose(5), { type: 'bid', amount: 5 }, pass, choose(4), noFuel, noFuel, stop);
    return match;
  }

  test('cities that were connected together are undone together, after a reload too', () => {
    const match = leaderToBuild();
    const before = recordOf(match);
    play(match, ...connect(0, 1));
    for (const each of [reopened(match), match]) {
      each.undo();
      expect(recordOf(each)).toEqual(before);
    }
  });

  test('none of them is undone if the first brought a new plant into the market', () => {
    const match = leaderToBuild();
    play(match, ...connect(0, 1), noFiring, noFiring, pass, choose(6), noFuel, noFuel, stop);
    // A third city outgrows plant 3.
    play(match, ...connect(2, 3));
    expect([canUndo(match), canUndo(reopened(match))]).toEqual([false, false]);
  });

  test('paying for fuel is final, as the basket says', async () => {
    const undoable = [];
    for await (const { match, move } of playAtRandom('power-grid', 4)) {
      if (move.type === 'buy') undoable.push(canUndo(match));
    }
    expect(new Set(undoable)).toEqual(new Set([false]));
  });
});
