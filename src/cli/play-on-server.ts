// The rooms' side of `simulate`.

import { setMaxListeners } from 'node:events';
import { InputError } from '../input/input-error';
import type { Thinker } from '../match/engine/bot-move';
import type { MatchSetup } from '../match/setup';
import { RoomError, type Trouble } from '../rooms/protocol';

const TIMEOUT_MS = 15_000;

const TROUBLES: Partial<Record<Trouble, string>> = {
  unreachable: 'does not answer',
  'no-server': 'has no rooms; they need `carbon-tower serve`',
  'no-such-room': 'has lost a room',
};

/** Fails at once if nothing answers now. From then on, a server that is down is waited for. */
export async function reachServer({ href }: URL) {
  const server = { url: href.replace(/\/?$/, '/'), build: BUILD_NAME };
  const fault = (cause: string) => new InputError(`--server: ${server.url} ${cause}`);
  await fetch(server.url, { method: 'HEAD', signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    (error: Error) => {
      const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
      throw fault(`does not answer (${message || code})`);
    },
  );

  const { playInRoom } = await import('../rooms/bot-table');
  const leaving = new AbortController();
  const { signal } = leaving;
  setMaxListeners(0, signal);
  return {
    play: (setup: MatchSetup, think: Thinker['think'], keepSave: boolean) =>
      playInRoom(setup, { server, think, keepSave, signal }).catch((error: unknown) => {
        if (!(error instanceof RoomError)) throw error;
        throw fault(TROUBLES[error.reason] ?? `refuses: ${error.message}`);
      }),
    /** When one game has failed, the others' connections would keep the process alive. */
    leave: () => leaving.abort(),
  };
}
