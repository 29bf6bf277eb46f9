import { expose } from 'comlink';
import { expect, test, vi } from 'vitest';
import { answerBot, answerHint, botRequest, questionFor } from '../../../src/match/engine/bot-move';
import { workerThinker } from '../../../src/match/host/bot-thinker';
import { atFirstAction, stagedGame } from '../../staged-games';

class CrashingWorker extends EventTarget {
  postMessage() {
    this.dispatchEvent(new Event('error'));
  }
}

test('when its worker crashes, a bot makes the same move in the page', async () => {
  vi.stubGlobal('Worker', CrashingWorker);
  const request = botRequest(stagedGame(['regular', 'human'], atFirstAction), 0);
  expect(await workerThinker().think(request)).toEqual(await answerBot(request));
});

test('when its worker crashes, a hint is thought out in the page', async () => {
  vi.stubGlobal('Worker', CrashingWorker);
  const question = questionFor(stagedGame(['human', 'regular'], atFirstAction), 0);
  expect(await workerThinker().hint(question)).toEqual(await answerHint(question));
});

test('a bug in a bot is passed on as one, and is not taken for a crash', async () => {
  const { port1, port2 } = new MessageChannel();
  expose({ think: () => Promise.reject(new Error('A bug.')) }, port1);
  vi.stubGlobal('Worker', function Worker() {
    return port2;
  });
  const onCrash = vi.fn();
  await expect(workerThinker(onCrash).think({})).rejects.toThrow('A bug.');
  expect(onCrash).not.toHaveBeenCalled();
  port1.close();
});
