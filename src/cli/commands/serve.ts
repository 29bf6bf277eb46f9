import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { readWholeNumber } from '../../files/choices';
import { listOf } from '../../files/faults';
import { InputError, quote } from '../../files/input-error';
import { invitation, networkUrls } from '../local-network';
import { jsonOption, option } from '../options';
import { report } from '../output';
import { siteOf } from '../site';

/** Saved games belong to an address, so the game keeps to one port whenever it can. */
const USUAL_PORT = 4747;
const SPARE_PORTS = 20;

interface Flags {
  readonly port?: number;
  readonly host?: boolean;
  readonly json?: boolean;
}

/** Listens on the first of these ports that is free. */
async function listen(server: Server, ports: readonly number[], host: string): Promise<number> {
  let cause = '';
  for (const port of ports) {
    try {
      await once(server.listen(port, host), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      cause =
        code === 'EADDRINUSE' ? `${port} is in use; try another, or 0 for any free one` : message;
    }
  }
  throw new InputError(`--port: ${cause}`);
}

async function serve({ port: wanted, host, json }: Flags): Promise<void> {
  const site = siteOf(fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url)));
  const ports =
    wanted === undefined ? Array.from({ length: SPARE_PORTS }, (_, i) => USUAL_PORT + i) : [wanted];
  const port = await listen(createServer(site), ports, host ? '0.0.0.0' : '127.0.0.1');

  const url = `http://127.0.0.1:${port}/`;
  const network = host ? networkUrls(networkInterfaces(), port) : [];
  report(json, { url, network }, () => [
    `Carbon Tower is at ${url}`,
    ...(host ? invitation(network) : []),
    'Press Ctrl+C to stop.',
  ]);
}

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the game (the default command)')
    .addOption(
      option(
        '--port <number>',
        `0 picks a free one (default: the first free from ${USUAL_PORT})`,
        (text) => readWholeNumber(text, 0, 65_535),
      ),
    )
    .option('--host', 'let other devices on the network connect, and show a QR code')
    .addOption(jsonOption())
    // As the default command, this one receives any word that names no other.
    .allowExcessArguments()
    .action((flags: Flags, { args: [word] }: Command) => {
      const commands = listOf(program.commands.map((command) => command.name()));
      if (word) throw new InputError(`${quote(word)} is not a command; use ${commands}`);
      return serve(flags);
    });
}
