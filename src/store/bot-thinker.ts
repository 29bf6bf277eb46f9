import { wrap, type Remote } from 'comlink';
import { answerBot } from '../match/bot-move';
import { answerHint } from '../match/hint';
// oxlint-disable-next-line import/default -- Vite answers this with the worker's address.
import script from './bot-worker?worker&url';

export type Think = typeof answerBot;

interface Mind {
  readonly think: Think;
  readonly hint: typeof answerHint;
}

function startWorker() {
  const worker = new Worker(script, { type: 'module' });
  const crashed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, crashed, remote: wrap<Mind>(worker) };
}

/** Lets bots think in a worker, started on demand. Should it fail, they think in the page. */
export function createThinker(onCrash?: () => void): Mind & { readonly stop: () => void } {
  let running: ReturnType<typeof startWorker> | null = null;

  async function consult<Answer>(ask: (mind: Mind | Remote<Mind>) => Promise<Answer>) {
    try {
      running ??= startWorker();
      return await Promise.race([running.crashed, ask(running.remote)]);
    } catch {
      onCrash?.();
      return ask({ think: answerBot, hint: answerHint });
    }
  }

  return {
    think: (request) => consult((mind) => mind.think(request)),
    hint: (question) => consult((mind) => mind.hint(question)),
    stop() {
      running?.worker.terminate();
      running = null;
    },
  };
}
