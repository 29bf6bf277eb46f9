// The expert can think for a tenth of a second, and other rooms must not wait for it.

import type { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import type { Thinker } from '../match/engine/bot-move';
import { logFault } from './faults';

type Question<Answer> = (thinker: Remote<Thinker>) => Promise<Answer>;

/** Has bots think in a thread that exposes a `Thinker`, and starts another if that one dies. */
export function botThread(startThread: () => Worker): Thinker {
  const unanswered = new Set<(error: Error) => void>();
  let thinker: Remote<Thinker> | null = start();

  function start(): Remote<Thinker> {
    const thread = startThread();
    thread.on('error', (error) => logFault('The bots’ thread has died', error));
    thread.once('exit', () => {
      thinker = null;
      for (const reject of unanswered) reject(new Error('its thread has died'));
    });
    return wrap<Thinker>(nodeEndpoint(thread));
  }

  async function ask<Answer>(question: Question<Answer>): Promise<Answer> {
    let giveUp!: (error: Error) => void;
    const death = new Promise<never>((_, reject) => (giveUp = reject));
    unanswered.add(giveUp);
    try {
      return await Promise.race([question((thinker ??= start())), death]);
    } finally {
      unanswered.delete(giveUp);
    }
  }

  const askTwice = <Answer>(question: Question<Answer>) =>
    ask(question)
      .catch(() => ask(question))
      .catch((error: unknown) => {
        logFault('A bot has failed', error);
        // Every screen is told, and the bot's own error may name its cards.
        throw new Error('The server’s output gives the cause.');
      });

  return {
    think: (request) => askTwice((remote) => remote.think(request)),
    hint: (question) => askTwice((remote) => remote.hint(question)),
  };
}
