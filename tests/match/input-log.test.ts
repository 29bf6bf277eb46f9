import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../src/files/save';
import { powerFailure } from '../../src/games/power-failure/game';
import { createMatch } from '../../src/match/engine/match';
import { finishTowerAction } from '../../src/match/engine/play-out';
import { LONGEST_INPUT_TICKS, ticksOf } from '../../src/match/input-log';
import { holdingABlock, reloaded, setupOf, stack } from './matches';

const CENTRE = { x: 0, z: 0 };
const PAST_THE_EDGE = { x: 1.1, z: 0 };
const released = ({ held }) => !held;

function verdictOf(match) {
  const made = match.store.getState().moves.length;
  finishTowerAction(match);
  return match.store.getState().moves[made];
}

test.each([
  ['stood', CENTRE],
  ['collapsed', PAST_THE_EDGE],
])('a reload after the release comes to the very same verdict: %s', (outcome, aim) => {
  const match = holdingABlock();
  expect(stack(match, aim, released).towerAction.motion.verdict).toBeNull();
  const reopened = reloaded(match);
  const verdict = verdictOf(match);
  expect(verdict.outcome).toBe(outcome);
  expect(verdictOf(reopened)).toEqual(verdict);
});

test('a reload finds a hovering block where it was at the last whole second', () => {
  const match = holdingABlock();
  for (let tick = 0; tick < 120; tick++) {
    match.tick({ aim: { x: tick / 400, z: 0 }, yaw: 0.2, face: 'upright', grip: 'hover' });
  }
  const heldIn = ({ store }) => store.getState().towerAction.motion.held;
  expect(heldIn(reloaded(match))).toEqual(heldIn(match));
  expect(heldIn(match).controls.face).toBe('upright');
});

test('a block that nobody has moved leaves nothing to save', () => {
  const match = holdingABlock();
  const before = match.store.getState();
  for (let tick = 0; tick < 200; tick++) match.tick();
  expect(match.store.getState()).toBe(before);
});

test('a save with a block in the hand passes the check, and one that holds it too long does not', async () => {
  const match = holdingABlock();
  stack(match, CENTRE, released);
  const save = saveOf(match);
  expect(ticksOf((await checkSave(save)).record.handwork)).toBeGreaterThan(30);

  const handwork = save.record.handwork.map((run) => ({ ...run, ticks: LONGEST_INPUT_TICKS }));
  await expect(checkSave({ ...save, record: { ...save.record, handwork } })).rejects.toThrow(
    /record\.handwork.*at most/,
  );
});

function assisted() {
  const setup = setupOf({ players: ['human', 'human'] });
  const seats = setup.seats.map((seat) => ({ ...seat, hand: 'expert' }));
  return holdingABlock(createMatch(powerFailure, { ...setup, seats }));
}

test('an assisted seat’s block waits for its face, and is then stacked that way up', () => {
  const tops = ['flat', 'upright'].map((face) => {
    const match = assisted();
    const { motion } = match.store.getState().towerAction;
    const waiting = motion.held;
    match.tick();
    expect(motion.held).toEqual(waiting);

    match.choosePlacing({ face });
    const reopened = reloaded(match);
    expect(reopened.store.getState().towerAction.wantsPlacing).toBe(false);
    const verdict = verdictOf(match);
    expect(verdictOf(reopened)).toEqual(verdict);
    return verdict.blocks.at(-1)[1];
  });
  expect(tops[1]).toBeGreaterThan(tops[0] + 0.1);
});
