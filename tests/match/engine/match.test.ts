import { describe, expect, test } from 'vitest';
import { powerFailure } from '../../../src/games/power-failure/game';
import { percentile } from '../../../src/hands/percentile';
import { botRequest } from '../../../src/match/engine/bot-move';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { playOut } from '../../../src/match/engine/play-out';
import { PRESETS } from '../../../src/physics/presets';
import { firstMove, holdingABlock, matchOf, playUntil, reloaded, stack } from '../matches';

test('an illegal move changes nothing, and gets its reason', () => {
  const match = matchOf();
  const before = match.store.getState();
  const move = firstMove(match);
  expect(match.play({ ...move, seat: 1 - move.seat })).toMatchObject({
    reason: 'not-your-decision',
  });
  expect(match.store.getState()).toBe(before);
});

test('no seat may move while a block is in the hand', () => {
  const match = holdingABlock();
  const { seat } = match.store.getState().towerAction;
  expect(match.play({ type: 'take', seat })).toEqual({ reason: 'tower-moving' });
});

test('the store hears of a block’s touch, its release and its verdict, and not of each tick', () => {
  const match = holdingABlock();
  let updates = 0;
  match.store.subscribe(() => updates++);
  stack(match, { x: 0, z: 0 });
  expect(updates).toBe(3);
});

test('a block that stands is logged as a move with its poses, and stays on the tower', () => {
  const { moves, tower, towerAction } = stack(holdingABlock(), { x: 0, z: 0 });
  expect(moves.at(-1)).toMatchObject({ type: 'stack', outcome: 'stood', blocks: tower });
  expect(tower).toHaveLength(4);
  expect(towerAction).toBeNull();
});

describe('a collapse', () => {
  test('reaches the rules at its verdict, and its wreck stays until it is cleared', () => {
    const match = holdingABlock();
    const { moves, towerAction, pending } = stack(match, { x: 1.1, z: 0 });
    expect(moves.at(-1)).toMatchObject({ type: 'stack', outcome: 'collapsed', why: { height: 4 } });
    expect(pending[0]).toMatchObject({ private: true });

    while (towerAction.motion.phase !== 'over') towerAction.motion.step();
    expect(match.store.getState().moves).toBe(moves);
    match.clearWreck();
    expect(match.store.getState().towerAction).toBeNull();
  });

  test('is shown again after a reload, until it has been cleared', () => {
    const match = holdingABlock();
    const { moves, towerAction: fall } = stack(match, { x: 1.1, z: 0 });
    const reopened = reloaded(match);
    const { motion, ...action } = reopened.store.getState().towerAction;
    expect(action).toMatchObject({ fallen: true, seat: fall.seat });
    expect(motion.verdict).toEqual(fall.motion.verdict);
    expect(JSON.stringify(motion.tower)).toBe(JSON.stringify(fall.motion.tower));

    const heightOfBlock = () => motion.poses.at(-1)[1];
    const inHand = heightOfBlock();
    while (motion.phase !== 'over') motion.step();
    expect(heightOfBlock()).toBeLessThan(inHand / 2);
    expect(reopened.store.getState().moves).toEqual(moves);
    reopened.clearWreck();
    expect(reloaded(reopened).store.getState().towerAction).toBeNull();
  });

  test('cannot be cleared away before it has happened', () => {
    const match = holdingABlock();
    const { towerAction } = match.store.getState();
    match.clearWreck();
    expect(match.store.getState().towerAction).toBe(towerAction);
  });
});

test('a game carried on from its record goes exactly as the live one does', async () => {
  const live = matchOf({ preset: PRESETS.harder });
  const { revision, options, state, moves, events } = await playUntil(
    live,
    (now) => now.tower.length === 6,
  );
  const record = JSON.parse(JSON.stringify({ revision, options, state, moves, events }));
  const loaded = createMatch(powerFailure, live.setup, record);
  const [a, b] = await Promise.all(
    [live, loaded].map((match) => playUntil(match, (now) => now.moves.length >= moves.length + 30)),
  );
  expect(JSON.stringify(b.moves)).toBe(JSON.stringify(a.moves));
  expect(a.moves.slice(moves.length).some(({ type }) => type === 'stack')).toBe(true);
});

test("a bot is sent its own seat's view and log, and nothing else", () => {
  const match = matchOf();
  const { situation } = botRequest(match, 1);
  expect(situation).toEqual({
    view: match.view(1),
    seen: match.log(1),
    towerRisk: match.towerRisk(1),
  });
  expect(() => botRequest(matchOf({ players: ['human', 'regular'] }), 0)).toThrow(/not a bot/);
});

describe('table bumps', () => {
  test('come between actions, from a waiting seat or from nowhere, and can fell the tower', async () => {
    const preset = { ...PRESETS.standard, bumps: { chance: 0.5, strength: 0.4 } };
    const bumpsOf = ({ moves }) => moves.filter(({ type }) => type === 'bump');
    const last = await playUntil(matchOf({ preset }), (now) => bumpsOf(now).length >= 24);
    const [{ moves }, bumps] = [last, bumpsOf(last)];
    expect(new Set(bumps.map(({ seat }) => seat))).toEqual(new Set([0, 1, null]));
    expect(new Set(bumps.map(({ outcome }) => outcome))).toEqual(new Set(['stood', 'collapsed']));
    expect(moves.some(({ type }, i) => type === 'bump' && moves[i + 1]?.type === 'bump')).toBe(
      false,
    );
  });

  test('are off unless the preset asks for them', async () => {
    const { moves } = await playUntil(matchOf(), (now) => now.moves.length > 30);
    expect(moves.filter(({ type }) => type === 'bump')).toEqual([]);
  });
});

test('by the odds, a game has towers that lean, and they fall at heights like the real ones', async () => {
  const match = matchOf({ players: ['novice', 'novice', 'novice', 'novice'] }, stackByOdds);
  await playOut(match);
  const { moves } = match.store.getState();
  const heights = moves.flatMap(({ why }) => why?.height ?? []);
  expect(heights.length).toBeGreaterThan(5);
  // In the physics, the novice hand's median is 10.
  expect(Math.abs(percentile(heights, 50) - 10)).toBeLessThan(2);
  expect(moves.some(({ blocks }) => Math.abs(blocks?.at(-1)[0]) > 0.1)).toBe(true);
});
