import { wrap } from 'comlink';
import type { CountedGame } from '../games/count';
import type { GameSeries } from '../games/series';
import type { Experiment } from '../trial';
// oxlint-disable-next-line import/default -- Vite answers this with the worker's address.
import gamesScript from './games-worker?worker&url';
// oxlint-disable-next-line import/default -- As above.
import towersScript from './lab-worker?worker&url';

/** Builds one tower of an experiment, or plays one game of a series. */
export type Task<Series, Result> = (series: Series, index: number) => Promise<Result>;

/** Gives workers that last until the signal is aborted. */
export type StartWorkers<Series, Result> = (signal: AbortSignal) => readonly Task<Series, Result>[];

function startWorker<Series, Result>(script: string, signal: AbortSignal): Task<Series, Result> {
  const worker = new Worker(script, { type: 'module' });
  const remote = wrap(worker) as unknown as Task<Series, Result>;
  // A worker that has crashed or been stopped never answers, so something else has to.
  const gone = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) => reject(new Error(message)));
    signal.addEventListener('abort', () => {
      worker.terminate();
      reject(signal.reason);
    });
  });
  // One that was never given anything to do has nobody to tell.
  gone.catch(() => {});
  return (series, index) => Promise.race([gone, remote(series, index)]);
}

/** A worker for each core. */
function workersRunning<Series, Result>(script: string): StartWorkers<Series, Result> {
  return (signal) =>
    Array.from({ length: navigator.hardwareConcurrency || 2 }, () => startWorker(script, signal));
}

export const startTowerWorkers = workersRunning<Experiment, number>(towersScript);
export const startGameWorkers = workersRunning<GameSeries, CountedGame>(gamesScript);
