import { changePlayer } from '../carbon/draft';
import type { Draft } from '../carbon/edition';
import { carbonRules } from '../carbon/rules';
import { rivalsOf } from '../carbon/turn-order';
import type { Seat } from '../core/contract';
import { TERMS } from './terms';

/** The culprit, who is always the active player, misses a turn. Everyone else discards. */
function penalise(draft: Draft): Seat[] {
  const { turn, players } = draft.state;
  changePlayer(draft, turn.seat, { missesTurn: true });
  return rivalsOf(turn.seat, players.length);
}

export const powerOnRules = carbonRules({
  revision: 2,
  terms: TERMS,
  openingDiscards: 10,
  discardsAfterReshuffle: 0,
  wonCitiesFaceUp: true,
  eventsStayInPlay: false,
  tableBumps: false,
  cityRowSize: () => 3,
  penalise,
  finalTurns: () => 0,
  tieBreak: () => 0,
});
