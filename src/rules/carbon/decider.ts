import type { Decision, Seat } from '../core/contract';
import type { Phase, Turn } from './turn';

/** A view will do, and so will the state. */
interface Progress {
  readonly turn: Turn;
  readonly phase: Phase;
}

/** The seats that the game is waiting for: the active one, or all those that have to discard. */
export function decidersOf({ turn, phase }: Progress): Seat[] {
  return phase.step === 'discarding' ? [...new Set(phase.seats)] : [turn.seat];
}

/** The first of them, whom a table that goes round in turn asks next. */
export function deciderOf({ turn, phase }: Progress): Seat {
  return phase.step === 'discarding' ? phase.seats[0]! : turn.seat;
}

/** The same view for a seat that is asked for its discard without waiting for those before it. */
export function askingFirst<View extends Progress>(view: View, seat: Seat | null): View {
  const { phase } = view;
  if (phase.step !== 'discarding' || seat === null || phase.seats.indexOf(seat) < 1) return view;
  const seats = [seat, ...phase.seats.toSpliced(phase.seats.indexOf(seat), 1)];
  return { ...view, phase: { step: phase.step, seats, next: phase.next } };
}

export function pending(progress: Progress): Decision[] {
  const { turn, phase } = progress;
  if (phase.step === 'over') return [];
  if (phase.step === 'stacking') {
    return [{ by: 'tower', seat: turn.seat, block: phase.block, of: phase.of }];
  }
  return decidersOf(progress).map((by) => ({ by, private: phase.step !== 'cities' }));
}
