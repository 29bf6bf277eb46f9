import type { MatchRecord } from '../../match/match-state';
import type { GameTypes } from '../../rules/core/contract';

type Progress<G extends GameTypes> = Pick<MatchRecord<G>, 'moves' | 'events'>;

/** The events of a move that has just been made. An undo or a jump through a replay has none. */
export function freshEvents<G extends GameTypes>(now: Progress<G>, earlier: Progress<G>) {
  return now.moves.length === earlier.moves.length + 1
    ? now.events.slice(earlier.events.length)
    : [];
}
