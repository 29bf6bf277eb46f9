import { playingMoves } from '../../../rules/power-play/legal-moves';
import type { PlayMove } from '../../../rules/power-play/move';
import type { PlayView } from '../../../rules/power-play/view';

/** The legal moves worth comparing: one copy of each card, and the standing orders left alone. */
export function choicesOf(view: PlayView): PlayMove[] {
  const { hand } = view;
  const copies = hand
    .filter((card) => hand.find(({ kind }) => kind === card.kind) !== card)
    .map(({ id }) => id);
  return playingMoves(view).filter((move) => !('card' in move && copies.includes(move.card)));
}

export function bestOf<T>(items: readonly T[], rate: (item: T) => number): T {
  let [best, most] = [items[0] as T, -Infinity];
  for (const item of items) {
    const rating = rate(item);
    if (rating > most) [best, most] = [item, rating];
  }
  return best;
}
