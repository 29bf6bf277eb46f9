// A poor network on loopback: every byte to and from a server is late, by a varying time.

import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/** Each way. */
export const DELAY_MS = 150;
export const JITTER_MS = 50;

/** A piece never overtakes an earlier one, as TCP sees to that. */
function passOn(from: Socket, to: Socket): void {
  const steps = [];
  function later(step) {
    steps.push(step);
    setTimeout(() => steps.shift()(), DELAY_MS + JITTER_MS * (2 * Math.random() - 1));
  }
  from.on('data', (bytes) => later(() => to.writable && to.write(bytes)));
  from.on('close', () => later(() => to.end()));
  from.on('error', () => {});
}

export async function slowRelay(serverUrl: string) {
  const sockets = new Set<Socket>();
  let isDown = false;
  const relay = createServer({ noDelay: true }, (near) => {
    if (isDown) return void near.destroy();
    const port = Number(new URL(serverUrl).port);
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on('close', () => sockets.delete(socket)));
    passOn(near, far);
    passOn(far, near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    /** Drops every connection and takes no new one, until the returned function is called. */
    cut() {
      isDown = true;
      for (const socket of sockets) socket.destroy();
      return () => void (isDown = false);
    },
  };
}
