import type { networkInterfaces } from 'node:os';
import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';

/** Home routers give out the first; VPNs and containers mostly take the others. */
const LIKELIEST_FIRST = ['192.168.', '10.', '172.', ''];

const rankOf = (address: string) => LIKELIEST_FIRST.findIndex((start) => address.startsWith(start));

/** Where other devices can reach this one, the likeliest first. */
export function networkUrls(
  interfaces: ReturnType<typeof networkInterfaces>,
  port: number,
): string[] {
  return Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((a, b) => rankOf(a.address) - rankOf(b.address))
    .map(({ address }) => `http://${address}:${port}/`);
}

/** The blocks are the code's light squares, so they must be light in any terminal's colours. */
function qrCode(url: string): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return process.stdout.isTTY && process.stdout.hasColors()
    ? lines.map((line) => styleText(['whiteBright', 'bgBlack'], line))
    : lines;
}

/** What a person needs to bring a tablet to the game. */
export function invitation([first, ...others]: readonly string[]): string[] {
  if (!first) return ['This computer is on no network, so no other device can connect.'];
  return [
    `On this network: ${first}`,
    '',
    ...qrCode(first),
    '',
    ...others.map((url) => `If that does not open, try ${url}`),
    'Over plain http a tablet cannot install the game or play offline: that needs https.',
  ];
}
