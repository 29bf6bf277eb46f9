// Readers for the small values that links and command lines share.

import { CATALOGUE, type GameId } from '../games/catalogue';
import type { Player } from '../match/setup';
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

export function checkSeatCount(game: GameId, count: number): void {
  const { fewestSeats, mostSeats } = CATALOGUE[game];
  if (count < fewestSeats || count > mostSeats) {
    throw new InputError(faults.choice.seats(game, fewestSeats, mostSeats, count));
  }
}

/** A comma-separated list of who sits at this game. */
export function readSeats(text: string, game: GameId): Player[] {
  const players = ['human', ...CATALOGUE[game].bots] as const;
  const seats = text.split(',').map((seat) => readChoice(seat, players));
  checkSeatCount(game, seats.length);
  return seats;
}
