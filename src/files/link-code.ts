// How a preset or a deck travels in a link: the version of its form, a full stop, and then its
// bytes in base64url. Links that have been shared must always open.

import { faults } from '../input/faults';
import { InputError } from '../input/input-error';

/** In characters. It also bounds what a compressed code can unpack to, at about 3 MB. */
export const LONGEST_CODE = 4000;

const CODE = /^([1-9]\d{0,3})\.(.*)$/s;

export const isCode = (text: string) => CODE.test(text);

export const damagedLink = () => new InputError(faults.link.damaged);

export function makeCode(version: number, bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${version}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function parseCode(code: string, newestVersion: number): Uint8Array<ArrayBuffer> {
  const [, version, base64] = CODE.exec(code) ?? [];
  if (base64 === undefined) throw damagedLink();
  if (Number(version) > newestVersion) {
    throw new InputError(faults.link.newer(version!, newestVersion));
  }
  if (code.length > LONGEST_CODE) throw new InputError(faults.value.tooLong(LONGEST_CODE));
  try {
    const bytes = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  } catch {
    throw damagedLink();
  }
}

export const jsonToBytes = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

export function bytesToJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw damagedLink();
  }
}
