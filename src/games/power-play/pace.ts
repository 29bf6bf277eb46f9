import { playingMoves } from '../../rules/power-play/legal-moves';
import type { PlayEvent } from '../../rules/power-play/log';
import type { PlayMove } from '../../rules/power-play/move';
import type { RoundEndStep } from '../../rules/power-play/state';
import type { PlayView } from '../../rules/power-play/view';
import { isLull, stepsTaken } from './round-end-steps';

/**
 * The move that the host makes for the view's seat, where there is nothing to decide or to read.
 * An empty response window is one only if no other person could learn from its being skipped.
 */
export function forcedMove(
  view: PlayView,
  log: readonly PlayEvent[],
  amongRivals: boolean,
): PlayMove | null {
  const [move, another] = playingMoves(view);
  if (!move || another) return null;
  if (move.type === 'proceed') return isLull(log) ? move : null;
  return move.type === 'decline' && !amongRivals ? move : null;
}

const GLANCE = 0.6;
/** A card that was held up has to land before the next is played. */
const AFTER_A_CARD = 1.4;
const BEFORE_ITS_EFFECT = 1.7;
const HELD_UP = new Set<PlayEvent['type']>(['deployed', 'power-play-made', 'quest-completed']);
const TO_TAKE_IN: Readonly<Record<RoundEndStep, number>> = {
  encounter: 3,
  effects: 2.2,
  influence: 2.8,
  degradation: 1.5,
  victor: 1,
};

/** How many of the usual pauses come before a move that no person makes. */
export function pausesBefore({ type }: PlayMove, log: readonly PlayEvent[]): number {
  if (type === 'decline') return 0;
  if (type === 'choose') return HELD_UP.has(log.at(-1)!.type) ? BEFORE_ITS_EFFECT : 0;
  if (type === 'keep' || type === 'mulligan' || isLull(log)) return GLANCE;
  const shown = stepsTaken(log).at(-1);
  if (shown) return TO_TAKE_IN[shown.step];
  const latest = log.findLast((event) => event.type !== 'turn-began');
  return latest?.type === 'passed' ? GLANCE : AFTER_A_CARD;
}
