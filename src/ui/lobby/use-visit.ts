import { useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Trouble } from '../../rooms/protocol';
import { troubleOf } from './addresses';
import { prepareVisit, type Visit } from './visit';

const RETRY_MS = 3000;
/** A server that is restarting gives these. */
const PASSING: readonly Trouble[] = ['unreachable', 'unavailable'];

/** In the room for as long as it is mounted. `null` while it is on its way. */
export function useVisit(code: string, isScreen: boolean): Visit | Trouble | null {
  const [outcome, setOutcome] = useState<Visit | Trouble | null>(null);
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    let isWanted = true;
    let visit: Visit | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;

    async function attempt(): Promise<void> {
      const found = await prepareVisit(code, isScreen).catch(troubleOf);
      if (!isWanted) return;
      if (typeof found === 'function') return setOutcome((visit = found()));
      setOutcome(found);
      if (PASSING.includes(found)) retry = setTimeout(begin, RETRY_MS);
    }
    const begin = () => void attempt().catch(showBoundary);

    begin();
    return () => {
      isWanted = false;
      clearTimeout(retry);
      visit?.client.leave();
    };
  }, [code, isScreen, showBoundary]);

  return outcome;
}
