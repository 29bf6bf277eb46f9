import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { powerFailure } from '../../src/games/power-failure';
import { answerBot } from '../../src/match/bot-move';
import { createMatch } from '../../src/match/match';
import { playBotSeats } from '../../src/store/bot-seats';
import { setupFor } from '../staged-games';

const botsOnly = () => createMatch(powerFailure, setupFor(['novice', 'novice']));
const movesOf = (match) => match.store.getState().moves;

function seat(match, options) {
  const onFailure = (error) => expect.unreachable(String(error));
  const usual = { think: answerBot, speed: 'instant', onFailure };
  return playBotSeats(match, { ...usual, ...options });
}

/** The first twenty moves. At any speed but instant, it is the stage that ticks the tower. */
async function opening(speed) {
  const match = botsOnly();
  const stop = seat(match, { speed });
  while (movesOf(match).length < 20) {
    await vi.advanceTimersToNextTimerAsync();
    if (speed === 'instant') continue;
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

test('an answer that comes after the bots were stopped is dropped', async () => {
  const match = botsOnly();
  let answer;
  const think = async (request) => {
    const move = await answerBot(request);
    return new Promise((resolve) => (answer = () => resolve(move)));
  };
  const stop = seat(match, { think });
  await vi.waitUntil(() => answer);
  stop();
  answer();
  await vi.runAllTimersAsync();
  expect(movesOf(match)).toEqual([]);
});

test('a move waits for as many pauses as its game asks', async () => {
  const match = botsOnly();
  const think = async ({ situation }) => powerFailure.rules.moves(situation.view)[0];
  const stop = seat(match, { think, speed: 'normal', pausesBefore: () => 3 });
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
