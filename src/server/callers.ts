// Who a request comes from.

import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

/** Another site could point its own name at this computer, but none of these. */
function isLocalName(name: string): boolean {
  const isAddress = isIP(name.replace(/^\[|\]$/g, '')) !== 0;
  return isAddress || !name.includes('.') || /\.(local|localhost|lan|home\.arpa)$/.test(name);
}

/** Whether it is from the game's own page, or from a program, which names no origin. */
export function isOwnOrigin({ headers }: IncomingMessage, publicOrigin?: string): boolean {
  if (headers.origin === undefined || headers.origin === publicOrigin) return true;
  const origin = URL.parse(headers.origin);
  return origin !== null && origin.host === headers.host && isLocalName(origin.hostname);
}

/** Whoever has one IPv6 address has all that share its first half. */
function holderOf(address: string): string {
  if (isIP(address) !== 6 || address.startsWith('::')) return address;
  const [before = [], after = []] = address.split('::').map((groups) => groups.split(':'));
  const zeros = Array<string>(Math.max(0, 8 - before.length - after.length)).fill('0');
  return `${[...before, ...zeros, ...after].slice(0, 4).join(':')}::/64`;
}

/** A proxy adds the address that it saw last. Any before that, the caller could have made up. */
export function addressOf({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded = isBehindProxy && String(headers['x-forwarded-for'] ?? '');
  return holderOf((forwarded && forwarded.split(',').at(-1)!.trim()) || socket.remoteAddress || '');
}

export const isLoopback = (address: string) => address === '::1' || address.startsWith('127.');
