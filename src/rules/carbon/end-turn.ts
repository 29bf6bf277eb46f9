import type { Draft } from './edition';
import { endGame } from './end-game';
import { refillCityRow, refillSupply } from './piles';
import { discardEvents } from './play-event';
import { turnsUntilStalemate } from './stalemate';
import { missTurn, startTurn } from './start-turn';
import { turnsAllowed } from './terms';

function triggerEnd({ state, edition, events }: Draft): void {
  const finalTurns = edition.finalTurns(state.players.length);
  state.lastTurn = state.turn.number + finalTurns;
  if (finalTurns > 0) events.push({ type: 'last-round', seat: state.turn.seat });
}

function passTurn(draft: Draft): void {
  const { state, events } = draft;
  const { seat, number } = state.turn;
  const seats = state.players.length;
  const { terms } = draft.edition;
  const allowed = turnsAllowed(terms, seats) - number;
  if (number === terms.turns || allowed === 0) return endGame(draft, 'turns');
  if (number === state.lastTurn) return endGame(draft, 'cities');
  if (allowed === seats && state.lastTurn === null) {
    state.lastTurn = number + seats;
    events.push({ type: 'last-round', seat });
  }
  const grace = turnsUntilStalemate(state);
  if (grace === 0) return endGame(draft, 'stalemate');
  if (grace === seats) events.push({ type: 'stalemate-warning' });
  const next = (seat + 1) % seats;
  if (!state.players[next]!.missesTurn) return startTurn(draft, next, number + 1);
  missTurn(draft, next, number + 1);
  passTurn(draft);
}

export function endTurn(draft: Draft): void {
  discardEvents(draft);
  refillSupply(draft);
  if (!refillCityRow(draft) && draft.state.lastTurn === null) triggerEnd(draft);
  passTurn(draft);
}
