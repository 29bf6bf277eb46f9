import { createStore, type StoreApi } from 'zustand/vanilla';
import { shareOut } from '../share-out';
import type { StartWorkers, Task } from './workers';

export interface JobState<Report> {
  readonly status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  /** What has been found so far. It outlasts a cancellation or a failure. */
  readonly report: Report | null;
  /** The number of towers built, or of games played, so far. */
  readonly finished: number;
  /** What a failure had to say for itself, if anything. */
  readonly cause: string;
}

/** What a job works with. */
export interface JobContext<Report, Series, Result> {
  readonly workers: readonly Task<Series, Result>[];
  /** The first so many of a series, in order. It rejects once the job is cancelled. */
  readonly measure: (series: Series, count: number) => Promise<Result[]>;
  /** Adds to the report. */
  note(findings: Partial<Report>): void;
}

/** Long work on many towers or games, which can be watched and cancelled. */
export interface Job<Report, Series, Result> {
  readonly store: StoreApi<JobState<Report>>;
  /** Takes the place of any work that is still running. */
  start(
    report: Report,
    work: (context: JobContext<Report, Series, Result>) => Promise<void>,
  ): Promise<void>;
  cancel(): void;
  /** Cancels it, and forgets what it found. */
  reset(): void;
}

export function createJob<Report, Series, Result>(
  startWorkers: StartWorkers<Series, Result>,
): Job<Report, Series, Result> {
  const opening = { report: null, finished: 0, cause: '' };
  const store = createStore<JobState<Report>>(() => ({ ...opening, status: 'idle' }));
  let running: AbortController | null = null;

  function end(status: JobState<Report>['status'], cause = ''): void {
    if (!running) return;
    running.abort();
    running = null;
    store.setState({ status, cause });
  }

  function openContext(signal: AbortSignal): JobContext<Report, Series, Result> {
    const workers = startWorkers(signal).map((run) => async (series: Series, index: number) => {
      const result = await run(series, index);
      signal.throwIfAborted();
      store.setState(({ finished }) => ({ finished: finished + 1 }));
      return result;
    });
    return {
      workers,
      measure: (series, count) => shareOut(workers, count, (run, index) => run(series, index)),
      note(findings) {
        signal.throwIfAborted();
        store.setState(({ report }) => ({ report: { ...report!, ...findings } }));
      },
    };
  }

  return {
    store,
    cancel: () => end('cancelled'),
    reset() {
      end('cancelled');
      store.setState(store.getInitialState());
    },
    async start(report, work) {
      running?.abort();
      const { signal } = (running = new AbortController());
      store.setState({ ...opening, status: 'running', report });
      try {
        await work(openContext(signal));
        if (!signal.aborted) end('done');
      } catch (error) {
        if (!signal.aborted) end('failed', error instanceof Error ? error.message : String(error));
      }
    },
  };
}

/**
 * Runs `count` of each series, which take turns so that their charts fill in together. `onResults`
 * is given a list for each series, with `null` for what is still to come.
 */
export async function runSideBySide<Series, Result>(
  workers: readonly Task<Series, Result>[],
  series: readonly Series[],
  count: number,
  onResults: (results: readonly (readonly (Result | null)[])[]) => void,
): Promise<void> {
  let results = series.map(() => Array<Result | null>(count).fill(null));
  await shareOut(workers, count * series.length, async (run, turn) => {
    const [side, index] = [turn % series.length, Math.floor(turn / series.length)];
    const result = await run(series[side]!, index);
    results = results.with(side, results[side]!.with(index, result));
    onResults(results);
  });
}
