import { activePlayer, changePlayer } from '../carbon/draft';
import type { Draft } from '../carbon/edition';
import type { CollapseCause } from '../carbon/log';
import { carbonRules } from '../carbon/rules';
import { clockwise } from '../carbon/turn-order';
import type { Seat } from '../core/contract';
import { TERMS } from './terms';

function returnUnfinishedPlant(draft: Draft): void {
  const { phase, turn } = draft.state;
  if (phase.step !== 'stacking' || phase.purpose.for !== 'build') return;
  const card = phase.purpose.plant;
  const { hand, plants } = activePlayer(draft);
  changePlayer(draft, turn.seat, {
    hand: [...hand, card],
    plants: plants.filter((plant) => plant.id !== card.id),
  });
  draft.events.push({ type: 'plant-returned', seat: turn.seat, card });
}

/** Everyone discards, unless a waiting player is to blame: then that player alone does. */
function penalise(draft: Draft, collapse: CollapseCause): Seat[] {
  if (collapse.cause === 'bystander') return [collapse.seat];
  returnUnfinishedPlant(draft);
  return clockwise(draft.state.turn.seat, draft.state.players.length);
}

export const powerFailureRules = carbonRules({
  revision: 2,
  terms: TERMS,
  openingDiscards: 1,
  discardsAfterReshuffle: 1,
  wonCitiesFaceUp: false,
  eventsStayInPlay: true,
  tableBumps: true,
  cityRowSize: (seats) => seats + 1,
  penalise,
  finalTurns: (seats) => seats - 1,
  tieBreak: (player) => player.plants.length,
});
