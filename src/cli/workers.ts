import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { shareOut } from '../lab/share-out';
import type { Measure } from '../lab/trial';
import type { Jobs } from './jobs';
import { progressBar } from './output';

export type Workers = readonly Remote<Jobs>[];

/** Left to itself, Node doubles this part of a busy thread's heap in a long run, and gains nothing. */
const resourceLimits = { maxYoungGenerationSizeMb: 24 };

export const startThread = () =>
  new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url), { resourceLimits });

/** Lends `work` some threads, and stops them when it is done or one of them dies. */
export async function withWorkers<T>(
  count: number,
  work: (workers: Workers) => Promise<T>,
): Promise<T> {
  const threads = Array.from({ length: count }, startThread);
  const death = new Promise<never>((_, reject) => {
    for (const thread of threads) thread.once('error', reject);
  });
  try {
    return await Promise.race([
      work(threads.map((thread) => wrap<Jobs>(nodeEndpoint(thread)))),
      death,
    ]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

/** Builds towers on these workers, with a progress bar. */
export function measureOn(workers: Workers): Measure {
  return (experiment, towers) =>
    shareOut(workers, towers, (worker, trial) => worker.runTrial(experiment, trial), {
      onResult: progressBar('tower', towers),
    });
}
