// Who sits at a game, as links, command lines and saves say it.

import { BOT_LEVELS } from '../games/bot';
import { CATALOGUE, type GameId } from '../games/catalogue';
import { faults } from '../input/faults';
import { InputError } from '../input/input-error';
import { readChoice } from '../input/typed-values';
import type { Choices, Player } from '../match/setup';

export function checkSeatCount(game: GameId, count: number, chosen: Choices = {}): void {
  const { choices, fewestSeats: usual, mostSeats } = CATALOGUE[game];
  const fewestSeats = Math.min(
    usual,
    ...Object.keys(chosen).map((key) => choices?.[key]?.fewestSeats ?? usual),
  );
  if (count < fewestSeats || count > mostSeats) {
    throw new InputError(faults.choice.seats(game, fewestSeats, mostSeats, count));
  }
}

/** Refuses a bot that only other games have. */
export function checkBot(game: GameId, player: string): void {
  const { bots } = CATALOGUE[game];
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
