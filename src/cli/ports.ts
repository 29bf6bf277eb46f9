// A browser keeps saved games by address, so the game keeps to one port whenever it can.

import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../input/input-error';

const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';
const PROBE_MILLISECONDS = 2000;

export const localUrl = (port: number) => `http://${LOOPBACK}:${port}/`;

/** Whether what listens on this computer's port is the game, of this release or another. */
async function servesTheGame(port: number): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PROBE_MILLISECONDS);
    const response = await fetch(localUrl(port), { signal, redirect: 'error' });
    return (await response.text()).includes('<title>Carbon Tower');
  } catch {
    return false;
  }
}

/** Gives the port that the server now listens on, or why it cannot. */
async function tryPort(server: Server, port: number, shared: boolean): Promise<number | string> {
  try {
    await once(server.listen(port, shared ? EVERY_ADDRESS : LOOPBACK), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'EADDRINUSE' ? `${port} is in use` : `${port} cannot be used (${message})`;
  }
}

interface Serving {
  readonly port: number;
  /** Another process serves the game there, and this server was not started. */
  readonly alreadyServed?: true;
  /** Why the saves of the usual port will be missing, if this is another. */
  readonly warning?: string;
}

/** Listens on this port and no other. If `shared`, other devices may connect. */
export async function listenOn(server: Server, wanted: number, shared: boolean): Promise<Serving> {
  const port = await tryPort(server, wanted, shared);
  if (typeof port === 'number') return { port };
  const holder = (await servesTheGame(wanted)) ? ` by Carbon Tower, at ${localUrl(wanted)}` : '';
  throw new InputError(`--port: ${port}${holder}; try another, or 0 for any free one`);
}

/** Takes the first of these ports that is free or already serves the game. The first is the usual one. */
export async function listenOnFirst(
  server: Server,
  ports: readonly number[],
  shared: boolean,
): Promise<Serving> {
  let warning: string | undefined;
  for (const wanted of ports) {
    const port = await tryPort(server, wanted, shared);
    if (typeof port === 'number') return { port, warning };
    const isOurs = await servesTheGame(wanted);
    // Loopback does not show whether the other one lets the network in.
    if (isOurs && !shared) return { port: wanted, alreadyServed: true, warning };
    warning ??=
      `port ${port}${isOurs ? ' by another Carbon Tower' : ''}. ` +
      `A browser keeps saved games by address, so those from port ${wanted} will not show at this one. ` +
      'They are not lost: free that port, and start the game again.';
  }
  throw new InputError(
    `--port: none is free from ${ports[0]} to ${ports.at(-1)}; try another, or 0 for any free one`,
  );
}
