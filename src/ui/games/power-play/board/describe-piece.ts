import type { Board, Location, Piece } from '../../../../rules/power-play/state';
import type { NamedSeat } from '../../../kit/seats';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import { figuresOf } from './occupants';

const text = playText.slot;

/** Its name, who controls it, and how it stands. */
export function describePiece(
  board: Board,
  seats: readonly NamedSeat[],
  location: Location,
  piece: Piece,
): string {
  const { power, progress, needed } = figuresOf(board, location, piece);
  return text.piece(
    playCardText.name(piece.card.kind),
    piece.seat === null ? null : seats[piece.seat]!,
    power === undefined ? text.progress(progress, needed) : text.power(power),
  );
}
