// A room's code lets anyone in to watch, or to take a free seat. A seat's secret proves it is theirs.

import { customAlphabet } from 'nanoid';

/** No vowels, so no words, and nothing that looks like something else. */
const SIGNS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE_LENGTH = 8;
const HEX = '0123456789abcdef';

export const CODE = new RegExp(`^[${SIGNS}]{${CODE_LENGTH}}$`);
export const SECRET = /^[\da-f]{32}$/;

export const freshCode = customAlphabet(SIGNS, CODE_LENGTH);

export const freshSecret = customAlphabet(HEX, 32);

/** What a room's game is dealt from. */
export const freshKey = customAlphabet(HEX, 64);

/** From a code as a person types it. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
}
