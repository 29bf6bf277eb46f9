import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import envPaths from 'env-paths';
import { InputError, quote } from '../../input/input-error';
import { readWholeNumber } from '../../input/typed-values';
import { listOf } from '../../language/grammar';
import { prepareFolder } from '../disk';
import { invitation, networkUrls } from '../local-network';
import { jsonOption, option, readUrl } from '../options';
import { report } from '../output';
import { listenOn, listenOnFirst, localUrl } from '../ports';
import { serveRooms, type RoomFlags } from '../serve-rooms';
import { siteOf } from '../site';

const USUAL_PORT = 4747;
const PORTS = Array.from({ length: 20 }, (_, spare) => USUAL_PORT + spare);

interface Flags extends Partial<RoomFlags> {
  readonly port?: number;
  readonly host?: boolean;
  readonly peer?: URL;
  readonly json?: boolean;
}

const usualData = () => envPaths('carbon-tower', { suffix: '' }).data;

async function serve({ port: wanted, host = false, peer, json, ...flags }: Flags): Promise<void> {
  if (flags.redis && !flags.database) throw new InputError('--redis: it needs --database too');
  if (flags.data !== undefined) await prepareFolder(flags.data);
  const server = createServer();
  const site = siteOf(fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url)));
  const addresses = {
    peer: (): string => peer?.href ?? network[0] ?? url,
    // Looked up each time, as a laptop moves from one network to another.
    network: (): string[] => (host ? networkUrls(networkInterfaces(), port) : []),
  };
  const startRooms = serveRooms(server, site, { data: usualData(), ...flags }, addresses);
  const { port, alreadyServed, warning } = await (wanted === undefined
    ? listenOnFirst(server, PORTS, host)
    : listenOn(server, wanted, host));

  const url = localUrl(port);
  const network = addresses.network();
  // Whoever names a store wants to know at once if it cannot be used.
  if (!alreadyServed && (flags.data ?? flags.database)) {
    await startRooms().catch((error: unknown) => {
      server.close();
      throw error;
    });
  }
  if (warning) console.error(`warning: ${warning}`);
  report(json, { url, network, alreadyServed }, () =>
    alreadyServed
      ? [
          `Carbon Tower is already at ${url}`,
          'Another process serves it. Stop that one first to serve this copy.',
        ]
      : [
          `Carbon Tower is at ${url}`,
          ...(host ? invitation(network) : []),
          'Press Ctrl+C to stop.',
        ],
  );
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
    .option('--data <folder>', `where rooms are kept (default: ${usualData()})`)
    .addOption(
      option(
        '--origin <url>',
        'the address at which a proxy offers the game',
        (text) => readUrl(text).origin,
      ),
    )
    .addOption(
      option('--database <url>', 'a PostgreSQL to keep rooms in, in place of --data', (text) =>
        readUrl(text, ['postgres', 'postgresql']),
      )
        .env('CARBON_TOWER_DATABASE')
        .conflicts('data'),
    )
    .addOption(
      option('--redis <url>', 'a Redis that joins several processes into one server', (text) =>
        readUrl(text, ['redis', 'rediss']),
      ).env('CARBON_TOWER_REDIS'),
    )
    .addOption(option('--peer <url>', 'where the other processes reach this one', readUrl))
    .addOption(jsonOption())
    // As the default command, this one receives any word that names no other.
    .allowExcessArguments()
    .action((flags: Flags, { args: [word] }: Command) => {
      const commands = listOf(program.commands.map((command) => command.name()));
      if (word) throw new InputError(`${quote(word)} is not a command; use ${commands}`);
      return serve(flags);
    });
}
