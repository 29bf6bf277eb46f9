interface Progress<Result> {
  /** Called as each job ends, in whatever order they do. */
  readonly onResult?: (result: Result, job: number) => void;
  /** Aborting lets the running jobs end, starts no more, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Runs jobs 0 to `count - 1`, each on the next worker that is free. Results come in job order. */
export async function shareOut<Worker, Result>(
  workers: readonly Worker[],
  count: number,
  run: (worker: Worker, job: number) => Promise<Result>,
  { onResult, signal }: Progress<Result> = {},
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  await Promise.all(
    workers.map(async (worker) => {
      while (next < count) {
        signal?.throwIfAborted();
        const job = next++;
        const result = await run(worker, job);
        signal?.throwIfAborted();
        results[job] = result;
        onResult?.(result, job);
      }
    }),
  );
  return results;
}
