import { wrap, type Remote } from 'comlink';
import { IN_THIS_THREAD, type Thinker } from '../engine/bot-move';
// oxlint-disable-next-line import/default -- Vite answers this with the worker's address.
import script from './bot-worker?worker&url';

const CRASHED = Symbol('crashed');

function startWorker() {
  const worker = new Worker(script, { type: 'module' });
  const crashed = new Promise<typeof CRASHED>((resolve) => {
    worker.addEventListener('error', () => resolve(CRASHED));
  });
  return { worker, crashed, remote: wrap<Thinker>(worker) };
}

/**
 * Lets bots think in a worker, started on demand. If the worker cannot run, they think in the page.
 * An error that a bot throws is a bug, and is passed on.
 */
export function workerThinker(onCrash?: () => void): Thinker & { readonly stop: () => void } {
  let running: ReturnType<typeof startWorker> | null = null;

  function inWorker<Answer>(ask: (thinker: Remote<Thinker>) => Promise<Answer>) {
    try {
      running ??= startWorker();
    } catch {
      return CRASHED;
    }
    return Promise.race([running.crashed, ask(running.remote)]);
  }

  async function consult<Answer>(ask: (thinker: Thinker | Remote<Thinker>) => Promise<Answer>) {
    const answer = await inWorker(ask);
    if (answer !== CRASHED) return answer;
    onCrash?.();
    return ask(IN_THIS_THREAD);
  }

  return {
    think: (request) => consult((thinker) => thinker.think(request)),
    hint: (question) => consult((thinker) => thinker.hint(question)),
    stop() {
      running?.worker.terminate();
      running = null;
    },
  };
}
