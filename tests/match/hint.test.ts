import { expect, test } from 'vitest';
import { answerBot, botRequest } from '../../src/match/bot-move';
import { answerHint, hintRequest } from '../../src/match/hint';
import { matchOf } from './matches';

const match = matchOf({ players: ['expert', 'expert'] });
const seat = match.store.getState().pending[0].by;

test("a hint is the expert's move, and its request can be sent to a worker", async () => {
  const hint = await answerHint(structuredClone(hintRequest(match, seat)));
  expect(hint.move).toEqual(await answerBot(botRequest(match, seat)));
});

test('a seat with nothing to decide gets no hint', () => {
  expect(() => hintRequest(match, 1 - seat)).toThrow('nothing to decide');
});
