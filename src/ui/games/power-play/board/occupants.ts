import type { Seat } from '../../../../rules/core/contract';
import { designOf } from '../../../../rules/power-play/cards';
import { progress } from '../../../../rules/power-play/conditions';
import { powerOf } from '../../../../rules/power-play/power';
import type { Board, Location, Piece } from '../../../../rules/power-play/state';
import type { Plan } from '../table/plan';

/** The card on its way to a slot: one that has been announced, or one that is only planned. */
export function arrivalAt(board: Board, plan: Plan | null, location: Location, slot: number) {
  const arriving = (card: Piece['card'], seat: Seat | null): Piece => ({ card, seat, boost: 0 });
  for (const frame of board.stack) {
    if (frame.type === 'deployment' && frame.location === location.id && frame.slot === slot)
      return arriving(frame.card, frame.seat);
  }
  const move = plan?.move;
  if (move?.type !== 'deploy' || move.location !== location.id) return null;
  const aimedAt = location.slots.findIndex((piece) => piece?.card.id === move.onto);
  return aimedAt === slot ? arriving(plan!.card!, move.seat) : null;
}

/** A quest's count towards its objective, or any other piece's power. */
export function figuresOf(board: Board, location: Location, piece: Piece) {
  const design = designOf(piece.card);
  if (design.type !== 'quest') return { power: Math.max(0, powerOf(board, location, piece)) };
  const { measure, atLeast } = design.objective;
  return {
    progress: Math.max(0, progress(board, piece.seat!, location, measure)),
    needed: atLeast,
  };
}
