import type { Step } from '../core/contract';
import { rebuildTower } from './collapse';
import type { Draft } from './edition';
import { endTurn } from './end-turn';
import { canAct } from './legal-moves';
import { reshuffleIfEmpty } from './piles';
import { viewOf } from './secrets';
import { openTurn } from './start-turn';
import type { Phase } from './turn';
import { actionsLeft } from './turn-order';
import type { CarbonTypes } from './types';
import { countEnergy } from './win-cities';

function afterDiscards(draft: Draft, { next }: Extract<Phase, { step: 'discarding' }>): void {
  if (next === 'open-turn') return openTurn(draft);
  rebuildTower(draft);
  if (next === 'end-turn') endTurn(draft);
  else draft.state.phase = { step: 'action' };
}

/** Does the next thing that needs nobody's decision, and says whether there was one. */
function proceed(draft: Draft): boolean {
  const { state, edition } = draft;
  const { phase, turn } = state;
  if (phase.step === 'discarding' && phase.seats.length === 0) {
    afterDiscards(draft, phase);
    return true;
  }
  if (phase.step !== 'action') return false;
  if (state.cardList.actions.length === 0) {
    endTurn(draft);
    return true;
  }
  reshuffleIfEmpty(draft);
  const actions = actionsLeft(turn);
  if (actions > 0) {
    if (canAct(viewOf(edition, state, turn.seat))) return false;
    draft.events.push({ type: 'actions-forfeited', seat: turn.seat, actions });
  }
  countEnergy(draft);
  return true;
}

/** Plays on until a seat or the tower must decide, or the game is over. */
export function advance(draft: Draft): Step<CarbonTypes> {
  while (proceed(draft));
  return { state: draft.state, events: draft.events, revealed: draft.revealed };
}
