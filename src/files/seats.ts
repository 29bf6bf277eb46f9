// Who sits at a game, as links, command lines and saves say it.

import { BOT_LEVELS } from '../games/bot';
import { CATALOGUE, type GameId } from '../games/catalogue';
import { HAND_LEVELS, type HandLevel } from '../hands/hand';
import { faults } from '../input/faults';
import { InputError, quote } from '../input/input-error';
import { readChoice } from '../input/typed-values';
import { seatFor } from '../match/seat';
import type { Choices, Player, SeatSetup } from '../match/setup';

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

/** Refuses a style that this game lacks, or that this player cannot have. */
export function checkStyle(game: GameId, player: Player, style: string): void {
  const styles = Object.keys(CATALOGUE[game].rivals ?? {});
  if (styles.length === 0) throw new InputError(faults.choice.notOffered(game, 'style'));
  if (!styles.includes(style)) throw new InputError(faults.choice.unknown(quote(style), styles));
  if (player === 'human' || player === 'random')
    throw new InputError(faults.choice.noStyle(player));
}

const handWord = (hand: HandLevel) => `${hand}-hand`;

/** A player, then perhaps a style and a hand, as in `regular:coal:expert-hand`. */
function readSeat(text: string, game: GameId, usualHand?: HandLevel): SeatSetup {
  const { bots, rivals = {}, shape } = CATALOGUE[game];
  const [first = '', ...rest] = text.split(':');
  checkBot(game, first.trim().toLowerCase());
  const seat = seatFor(readChoice(first, ['human', ...bots] as const));

  const known = [...Object.keys(rivals), ...(shape ? HAND_LEVELS.map(handWord) : [])];
  if (rest.length > 0 && known.length === 0) {
    throw new InputError(faults.choice.notOffered(game, 'style'));
  }
  const words = rest.map((word) => readChoice(word, known));
  const style = words.find((word) => word in rivals);
  const hand = HAND_LEVELS.find((level) => words.includes(handWord(level)));
  if (words.length > [style, hand].filter(Boolean).length) {
    throw new InputError(faults.choice.oneStyle(quote(text)));
  }
  if (style) checkStyle(game, seat.player, style);
  return { ...seat, hand: hand ?? usualHand ?? seat.hand, ...(style && { style }) };
}

/** A comma-separated list of who sits at this game. `hand` is for the seats that name none. */
export function readSeats(text: string, game: GameId, hand?: HandLevel): SeatSetup[] {
  const seats = text.split(',').map((seat) => readSeat(seat, game, hand));
  checkSeatCount(game, seats.length);
  return seats;
}
