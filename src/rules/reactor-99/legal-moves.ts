import type { Seat } from '../core/contract';
import type { Card } from './cards';
import { fits, SPARK_VALUES } from './meter';
import type { Play, ReactorMove } from './move';
import type { ReactorView } from './view';

/** Each way of playing a card, whether or not it fits. */
export function playsOf(seat: Seat, { id: card, kind }: Card): Play[] {
  return kind === 'spark'
    ? SPARK_VALUES.map((value) => ({ type: 'play', seat, card, value }))
    : [{ type: 'play', seat, card }];
}

export function legalMoves({ viewer, hand, meter, turn, phase }: ReactorView): ReactorMove[] {
  const { seat, owed } = turn;
  if (viewer !== seat || phase.step === 'over') return [];
  if (phase.step !== 'play') return [{ type: 'gather', seat }];
  const plays = hand.flatMap((card) =>
    playsOf(seat, card).filter(({ value }) => fits(meter, card.kind, value)),
  );
  if (owed === 0) return [...plays, { type: 'stop', seat }];
  return plays.length > 0 ? plays : [{ type: 'overload', seat }];
}
