import { expect, test } from 'vitest';
import { answerBot, botRequest } from '../../src/match/engine/bot-move';
import { screenOf } from './clients';
import { firstMove, matchOf } from './matches';

function dealt(options) {
  const match = matchOf({ players: ['human', 'human'] });
  const screen = screenOf(match, options);
  screen.takeScreen();
  return { match, screen };
}

test("a hint is the expert's move", async () => {
  const { screen } = dealt();
  const experts = matchOf({ players: ['expert', 'expert'] });
  const { move } = await screen.hint();
  expect(move).toEqual(await answerBot(botRequest(experts, screen.told().deciding)));
  screen.play(move);
  expect(screen.told()).toMatchObject({ movesMade: 1, refusal: null });
});

test('a screen with nothing to decide gets no hint', async () => {
  expect(await screenOf(matchOf()).hint()).toBeNull();
});

test('a hint that comes after another move is dropped', async () => {
  const { match, screen } = dealt();
  const asking = screen.hint();
  screen.play(firstMove(match));
  expect(await asking).toBeNull();
});

test('a hint that the expert fails to give is an error', async () => {
  const { screen } = dealt({ thinker: { hint: () => Promise.reject(new Error('A bug.')) } });
  await expect(screen.hint()).rejects.toThrow('bot-failed');
});
