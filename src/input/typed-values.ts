// Readers for the small values that people type into links and command lines.

import { faults } from './faults';
import { InputError, quote } from './input-error';

export const LARGEST_SEED = 0xffff_ffff;

export function readChoice<T extends string>(text: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
  if (!choice) throw new InputError(faults.choice.unknown(quote(text), choices));
  return choice;
}

export function readNumber(text: string, least: number, most: number): number {
  const value = /^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(faults.choice.notNumber(quote(text), least, most));
}

export function readWholeNumber(text: string, least: number, most: number): number {
  const value = /^\s*\+?\d+\s*$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(faults.choice.notWholeNumber(quote(text), least, most));
}
