import type { MatchSetup } from '../../../match/setup';
import type { PlayEvent } from '../../../rules/power-play/log';
import { legalMoves } from '../../../rules/power-play/legal-moves';
import type { PlayMove } from '../../../rules/power-play/move';
import type { PlayView } from '../../../rules/power-play/view';
import { peopleAt } from '../../../store/audience';
import { isLull } from '../round-end';

/**
 * The move that the page makes for the view's seat, where there is nothing to decide or to read.
 * An empty response window is one only if no other person could learn from its being skipped.
 */
export function formalityOf(
  view: PlayView,
  log: readonly PlayEvent[],
  setup: Pick<MatchSetup, 'seats' | 'openHands'>,
): PlayMove | null {
  const [move, another] = legalMoves(view);
  if (!move || another) return null;
  if (move.type === 'proceed') return isLull(log) ? move : null;
  const unwatched = peopleAt(setup).length === 1 || setup.openHands === true;
  return move.type === 'decline' && unwatched ? move : null;
}
