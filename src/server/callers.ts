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

/** A proxy adds the address that it saw last. Any before that, the caller could have made up. */
export function addressOf({ headers, socket }: IncomingMessage, isBehindProxy: boolean): string {
  const forwarded = isBehindProxy && String(headers['x-forwarded-for'] ?? '');
  return (forwarded && forwarded.split(',').at(-1)!.trim()) || (socket.remoteAddress ?? '');
}

export const isLoopback = (address: string) => address === '::1' || address.startsWith('127.');
