import { wrap } from 'comlink';
import type { Experiment, runTrial } from '../trial';
// oxlint-disable-next-line import/default -- Vite answers this with the worker's address.
import script from './lab-worker?worker&url';

/** Builds one tower, and gives its height. */
export type Builder = (experiment: Experiment, trial: number) => Promise<number>;

/** Gives builders that last until the signal is aborted. */
export type StartBuilders = (signal: AbortSignal) => readonly Builder[];

function startWorker(signal: AbortSignal): Builder {
  const worker = new Worker(script, { type: 'module' });
  const remote = wrap<typeof runTrial>(worker);
  // A worker that has crashed or been stopped never answers, so something else has to.
  const gone = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => reject(new Error(message)));
    signal.addEventListener('abort', () => {
      worker.terminate();
      reject(signal.reason);
    });
  });
  // One that was never given a tower has nobody to tell.
  gone.catch(() => {});
  return (experiment, trial) => Promise.race([gone, remote(experiment, trial)]);
}

/** A worker for each core. */
export const startWorkers: StartBuilders = (signal) =>
  Array.from({ length: navigator.hardwareConcurrency || 2 }, () => startWorker(signal));
