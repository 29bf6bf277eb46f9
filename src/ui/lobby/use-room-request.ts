import { useEffect, useRef, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Trouble } from '../../rooms/protocol';
import { goToRoom } from '../kit/route';
import { roomQuery, troubleOf } from './addresses';

/** For a form that asks the server for a room's code, and goes there unless it has been closed. */
export function useRoomRequest() {
  const [state, setState] = useState<Trouble | 'asking' | null>(null);
  const { showBoundary } = useErrorBoundary();
  const isOpen = useRef(true);

  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  function ask(request: () => Promise<string>): void {
    if (state === 'asking') return;
    setState('asking');
    request()
      .then((code) => isOpen.current && goToRoom(roomQuery(code)))
      .catch((error: unknown) => setState(troubleOf(error)))
      .catch(showBoundary);
  }

  return { ask, isAsking: state === 'asking', trouble: state === 'asking' ? null : state };
}
