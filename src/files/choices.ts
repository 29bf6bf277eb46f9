// Readers for the small values that links and command lines share.

import { BOT_LEVELS } from '../games/bot';
import { CATALOGUE, type CatalogueEntry, type GameId } from '../games/catalogue';
import { faults } from '../input/faults';
import { InputError, quote } from '../input/input-error';
import type { Player } from '../match/setup';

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

/** Refuses a bot that only other games have. */
export function checkBot(game: GameId, player: string): void {
  const { bots }: CatalogueEntry = CATALOGUE[game];
  const level = BOT_LEVELS.find((candidate) => candidate === player);
  if (level && !bots.includes(level)) throw new InputError(faults.choice.noBot(game, level, bots));
}

/** A comma-separated list of who sits at this game. */
export function readSeats(text: string, game: GameId): Player[] {
  const players = ['human', ...CATALOGUE[game].bots] as const;
  const seats = text.split(',').map((seat) => {
    checkBot(game, seat.trim().toLowerCase());
    return readChoice(seat, players);
  });
  checkSeatCount(game, seats.length);
  return seats;
}
