import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import { dailySaveId, type Daily } from '../../../solo/daily';
import type { parOf } from '../../../solo/daily-par';
// oxlint-disable-next-line import/default -- Vite answers this with the worker's address.
import script from '../../../solo/daily-par-worker?worker&url';

type Par = number | 'working' | 'failed';

/** By the id of the daily's save, for this visit. */
const known = new Map<string, number>();

function inWorker(daily: Daily, signal: AbortSignal): Promise<number> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(script, { type: 'module' });
    signal.addEventListener('abort', () => worker.terminate());
    worker.addEventListener('error', reject);
    void wrap<typeof parOf>(worker)(daily)
      .then(resolve, reject)
      .finally(() => worker.terminate());
  });
}

/** The day's par, which a worker plays for while it is wanted. `null` wants none. */
export function usePar(daily: Daily | null): Par | null {
  const [kind, day] = [daily?.kind, daily?.day];
  const id = daily && dailySaveId(daily);
  const [latest, setLatest] = useState<{ id: string; par: Par } | null>(null);

  useEffect(() => {
    if (!id || !kind || !day || known.has(id)) return undefined;
    const wanted = new AbortController();
    inWorker({ kind, day }, wanted.signal).then(
      (par) => {
        known.set(id, par);
        setLatest({ id, par });
      },
      () => setLatest({ id, par: 'failed' }),
    );
    return () => wanted.abort();
  }, [id, kind, day]);

  if (!id) return null;
  return known.get(id) ?? (latest?.id === id ? latest.par : 'working');
}
