import { playingMoves } from '../../rules/power-play/legal-moves';
import type { PlayEvent } from '../../rules/power-play/log';
import type { PlayMove } from '../../rules/power-play/move';
import type { PlayView } from '../../rules/power-play/view';
import { isLull } from './round-end-steps';

/**
 * The move that the host makes for the view's seat, where there is nothing to decide or to read.
 * An empty response window is one only if no other person could learn from its being skipped.
 */
export function forcedMove(
  view: PlayView,
  log: readonly PlayEvent[],
  screenIsPassed: boolean,
): PlayMove | null {
  const [move, another] = playingMoves(view);
  if (!move || another) return null;
  if (move.type === 'proceed') return isLull(log) ? move : null;
  return move.type === 'decline' && !screenIsPassed ? move : null;
}
