import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { powerFailure } from '../../../src/games/power-failure/game';
import { answerBot } from '../../../src/match/engine/bot-move';
import { createMatch } from '../../../src/match/engine/match';
import { willTopple } from '../../../src/match/engine/play-out';
import { autoplay } from '../../../src/match/host/autoplay';
import { setupFor } from '../../staged-games';
import { screenOf } from '../clients';

const botsOnly = () => createMatch(powerFailure, setupFor(['novice', 'novice']));
const movesOf = (match) => match.store.getState().moves;

function seat(match, options) {
  const onFailure = (error) => expect.unreachable(String(error));
  const usual = { think: answerBot, forcedMove: () => null, speed: 'instant', onFailure };
  return autoplay(match, { ...usual, ...options });
}

/** The first twenty moves. The stage ticks the tower, but at instant speed only for a fall. */
async function opening(speed) {
  const match = botsOnly();
  const stop = seat(match, { speed });
  while (movesOf(match).length < 20) {
    await vi.advanceTimersToNextTimerAsync();
    if (speed === 'instant' && !willTopple(match)) continue;
    while (match.store.getState().towerAction) {
      match.tick();
      match.clearWreck();
    }
  }
  stop();
  return movesOf(match).slice(0, 20);
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the same moves are made and the same blocks land at every speed', async () => {
  const instant = await opening('instant');
  expect(instant.map(({ type }) => type)).toContain('stack');
  expect(await opening('fast')).toEqual(instant);
  expect(await opening('normal')).toEqual(instant);
});

test('at instant speed the block that topples the tower is left to be watched', async () => {
  const match = botsOnly();
  seat(match);
  await vi.runAllTimersAsync();
  const { motion } = match.store.getState().towerAction;
  const blocks = movesOf(match).filter(({ type }) => type === 'stack');
  expect(new Set(blocks.map(({ outcome }) => outcome))).toEqual(new Set(['stood']));
  expect(motion.phase).toBe('held');
  while (!motion.verdict) match.tick();
  await vi.runAllTimersAsync();
  expect(match.store.getState().towerAction).toMatchObject({ motion, fallen: true });
});

test('an answer that comes after the bots were stopped is dropped', async () => {
  const match = botsOnly();
  let answer;
  const think = async (request) => {
    const move = await answerBot(request);
    return new Promise((resolve) => (answer = () => resolve(move)));
  };
  const stop = seat(match, { think });
  await expect.poll(() => answer).toBeTruthy();
  stop();
  answer();
  await vi.runAllTimersAsync();
  expect(movesOf(match)).toEqual([]);
});

test('a move waits for as many pauses as its game asks', async () => {
  const match = createMatch({ ...powerFailure, pausesBefore: () => 3 }, botsOnly().setup);
  const think = async ({ situation }) => powerFailure.rules.moves(situation.view)[0];
  const stop = seat(match, { think, speed: 'normal' });
  await vi.advanceTimersByTimeAsync(3800);
  expect(movesOf(match)).toHaveLength(0);
  await vi.advanceTimersByTimeAsync(200);
  expect(movesOf(match)).toHaveLength(1);
  stop();
});

test('nobody thinks for a person', async () => {
  const think = vi.fn();
  seat(createMatch(powerFailure, setupFor(['human', 'human'])), { think });
  await vi.runAllTimersAsync();
  expect(think).not.toHaveBeenCalled();
});

test('a bot’s illegal move is reported, not waited on for ever', async () => {
  const match = botsOnly();
  const onFailure = vi.fn();
  const think = async () => ({ type: 'take', seat: match.view(null).turn.seat, card: 'none' });
  seat(match, { think, onFailure });
  await vi.runAllTimersAsync();
  expect(onFailure.mock.calls.join()).toContain('not-in-supply');
});

test('a forced move is made for a person, but not while their screen holds play', async () => {
  const forcedMove = (view) =>
    view.turn.actions.length ? null : powerFailure.rules.moves(view)[0];
  const match = createMatch({ ...powerFailure, forcedMove }, setupFor(['human', 'human']));
  const screen = screenOf(match);
  const release = screen.hold();
  screen.takeScreen();
  screen.setSpeed('normal');
  await vi.runAllTimersAsync();
  expect(screen.told()).toMatchObject({ movesMade: 0, forced: true, deciding: null });
  release();
  await vi.runAllTimersAsync();
  expect(screen.told()).toMatchObject({ movesMade: 1, forced: false });
});

test('a bot’s bug reaches the screen', async () => {
  const screen = screenOf(botsOnly(), {
    thinker: { think: () => Promise.reject(new Error('A bug.')) },
  });
  screen.setSpeed('instant');
  await vi.runAllTimersAsync();
  expect(screen.told().failure).toBe('A bug.');
});
