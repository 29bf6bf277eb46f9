// The servers of one run, all on loopback and in a folder that goes when the run ends.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildName } from '../../scripts/build-name';

export const COMMAND = 'dist/cli/main.js';
export const folder = mkdtempSync(join(tmpdir(), 'carbon-tower-'));
chmodSync(folder, 0o755);

const children = new Set();
process.on('exit', () => {
  for (const child of children) child.kill(child.stopSignal);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Resolves once the program listens on `port`. */
export async function launch(command, args, port, { stopSignal = 'SIGTERM', ...options } = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'inherit'], ...options });
  children.add(Object.assign(child, { stopSignal }));
  child.on('exit', () => children.delete(child));
  for (let tries = 0; tries < 600 && child.exitCode === null; tries++) {
    const socket = connect(port, '127.0.0.1');
    const isUp = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
    if (isUp) return child;
    await sleep(50);
  }
  throw new Error(`${command} did not start.`);
}

/** The built game's server. */
export async function serve(...flags) {
  const port = await freePort();
  const start = () => launch(process.execPath, [COMMAND, 'serve', '--port', port, ...flags], port);
  const server = {
    url: `http://127.0.0.1:${port}/`,
    build: JSON.parse(buildName().BUILD_NAME),
    process: await start(),
    async kill() {
      server.process.kill('SIGKILL');
      await once(server.process, 'exit');
    },
    async restart() {
      await server.kill();
      server.process = await start();
    },
  };
  return server;
}

/** Installs one of Debian's packages, unless this file of it is there. */
export function need(name: string, file: string): void {
  if (existsSync(file)) return;
  const install = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`;
  const command = [...(process.getuid() === 0 ? [] : ['sudo']), 'sh', '-c', install];
  console.log(`Installing Debian's ${name}.`);
  execFileSync(command[0], command.slice(1), { stdio: 'inherit' });
}
