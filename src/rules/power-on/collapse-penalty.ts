import { changePlayer } from '../carbon/draft';
import type { Draft } from '../carbon/edition';
import { rivalsOf } from '../carbon/turn-order';
import type { Seat } from '../core/contract';

/** The culprit, who is always the active player, misses a turn. Everyone else discards. */
export function penalise(draft: Draft): Seat[] {
  const { turn, players } = draft.state;
  changePlayer(draft, turn.seat, { missesTurn: true });
  return rivalsOf(turn.seat, players.length);
}
