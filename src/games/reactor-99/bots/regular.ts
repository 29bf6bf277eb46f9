import type { Card, CardKind } from '../../../rules/reactor-99/cards';
import { playsOf } from '../../../rules/reactor-99/legal-moves';
import { fits, isSafe, LIMIT, meterAfter, type SparkValue } from '../../../rules/reactor-99/meter';
import type { ReactorMove } from '../../../rules/reactor-99/move';
import type { Board } from '../../../rules/reactor-99/state';

/** How much it would rather keep each card: big numbers go first, and safe cards last. */
const WORTH: Readonly<Record<CardKind, number>> = {
  overclock: 0,
  ten: 1,
  nine: 2,
  eight: 3,
  seven: 4,
  six: 5,
  five: 6,
  four: 7,
  spark: 8,
  buck: 20,
  redline: 21,
  coffee: 22,
  reverse: 23,
  vent: 24,
  reset: 25,
};

export function wouldRatherKeep(kind: CardKind, other: CardKind): boolean {
  return WORTH[kind] > WORTH[other];
}

function reluctance(hand: readonly Card[], board: Board, card: Card, value?: SparkValue): number {
  const total = meterAfter(board.meter, card.kind, value);
  if (total > LIMIT) return Infinity;
  const stranded =
    board.turn.owed > 1 && !hand.some((other) => other !== card && fits(total, other.kind));
  return WORTH[card.kind] + (stranded ? 100 : 0) - (value ?? 0) / 100;
}

/** Sheds its numbers while they fit and hoards safe cards, by rule of thumb. */
export function regularMove(hand: readonly Card[], board: Board): ReactorMove {
  const { seat, owed } = board.turn;
  if (board.phase.step !== 'play') return { type: 'gather', seat };
  let best: ReactorMove = { type: owed > 0 ? 'overload' : 'stop', seat };
  let least = Infinity;
  for (const card of hand) {
    if (owed === 0 && isSafe(card.kind)) continue;
    for (const play of playsOf(seat, card)) {
      const cost = reluctance(hand, board, card, play.value);
      if (cost < least) [best, least] = [play, cost];
    }
  }
  return best;
}
