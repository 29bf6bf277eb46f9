import { createStore, type StoreApi } from 'zustand/vanilla';
import { shareOut } from '../share-out';
import type { Measure } from '../trial';
import type { Builder, StartBuilders } from './workers';

export interface JobState<Report> {
  readonly status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  /** What has been found so far. It outlasts a cancellation or a failure. */
  readonly report: Report | null;
  /** The number of towers built so far. */
  readonly towers: number;
  /** What a failure had to say for itself, if anything. */
  readonly cause: string;
}

/** What a job works with. */
export interface JobContext<Report> {
  readonly builders: readonly Builder[];
  /** It rejects once the job is cancelled. */
  readonly measure: Measure;
  /** Adds to the report. */
  note(findings: Partial<Report>): void;
}

/** Long work on many towers, which can be watched and cancelled. */
export interface Job<Report> {
  readonly store: StoreApi<JobState<Report>>;
  /** Takes the place of any work that is still running. */
  start(report: Report, work: (context: JobContext<Report>) => Promise<void>): Promise<void>;
  cancel(): void;
}

export function createJob<Report>(startBuilders: StartBuilders): Job<Report> {
  const opening = { report: null, towers: 0, cause: '' };
  const store = createStore<JobState<Report>>(() => ({ ...opening, status: 'idle' }));
  let running: AbortController | null = null;

  function end(status: JobState<Report>['status'], cause = ''): void {
    if (!running) return;
    running.abort();
    running = null;
    store.setState({ status, cause });
  }

  function openContext(signal: AbortSignal): JobContext<Report> {
    const builders = startBuilders(signal).map((build): Builder => async (experiment, trial) => {
      const height = await build(experiment, trial);
      signal.throwIfAborted();
      store.setState(({ towers }) => ({ towers: towers + 1 }));
      return height;
    });
    return {
      builders,
      measure: (experiment, towers) =>
        shareOut(builders, towers, (build, trial) => build(experiment, trial)),
      note(findings) {
        signal.throwIfAborted();
        store.setState(({ report }) => ({ report: { ...report!, ...findings } }));
      },
    };
  }

  return {
    store,
    cancel: () => end('cancelled'),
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
