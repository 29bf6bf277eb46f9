// One connection to a room, through Colyseus.

import { Client, type SeatReservation } from 'colyseus.js';
import { PULSE_SECONDS } from './limits';
import { CHANNEL, CLOSINGS, RoomError, type Channel, type Closing, type Trouble } from './protocol';
import { ask, type RoomServer } from './requests';

export interface Line {
  send(channel: Channel, text: string): void;
  close(): void;
}

export interface Listener {
  receive(channel: Channel, text: string): void;
  /** The line has gone dead. It is not called after `close`. */
  closed(reason: Trouble): void;
}

/** Throws a `RoomError`. The listener hears nothing until this has resolved. */
export type Dial = (secret: string | undefined, listener: Listener) => Promise<Line>;

const SILENCE_MS = 3 * PULSE_SECONDS * 1000;

const reasonFor = (code: number): Trouble =>
  (Object.keys(CLOSINGS) as Closing[]).find((reason) => CLOSINGS[reason] === code) ?? 'unreachable';

export function dialler(server: RoomServer, code: string): Dial {
  return async (secret, listener) => {
    const reservation = await ask(server, 'join', { build: server.build, code, secret });
    const room = await Promise.race([
      new Client(new URL('rooms', server.url).href).consumeSeatReservation(
        reservation as SeatReservation,
      ),
      new Promise<never>((_, reject) => {
        AbortSignal.timeout(SILENCE_MS).addEventListener('abort', reject);
      }),
    ]).catch(() => {
      throw new RoomError('unreachable');
    });

    // A browser can take minutes to notice that a connection died while its device slept.
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    function expectMore(): void {
      clearTimeout(watchdog);
      watchdog = setTimeout(lose, SILENCE_MS, 'unreachable');
    }

    function close(): void {
      clearTimeout(watchdog);
      room.removeAllListeners();
      room.onMessage('*', () => {});
      room.connection.close();
    }

    function lose(reason: Trouble): void {
      close();
      listener.closed(reason);
    }

    for (const channel of Object.values(CHANNEL)) {
      room.onMessage(channel, (text: string) => {
        expectMore();
        listener.receive(channel, text);
      });
    }
    room.onLeave((closing) => lose(reasonFor(closing)));
    expectMore();
    const encoder = new TextEncoder();
    return { send: (channel, text) => room.sendBytes(channel, encoder.encode(text)), close };
  };
}
