import type { Seat } from '../core/contract';
import { activePlayer, changePlayer } from './draft';
import type { Draft } from './edition';
import { requireBlocks } from './stack-blocks';
import { freshTurn, roundOf } from './turn-order';

/** The turn is counted, so that rounds stay whole, but nothing happens in it. */
export function missTurn(draft: Draft, seat: Seat, number: number): void {
  const { state } = draft;
  state.turn = freshTurn(seat, number);
  changePlayer(draft, seat, { missesTurn: false });
  const round = roundOf(state.turn, state.players.length);
  draft.events.push({ type: 'turn-missed', seat, round });
}

export function startTurn(draft: Draft, seat: Seat, number: number): void {
  const { state } = draft;
  state.turn = freshTurn(seat, number);
  const round = roundOf(state.turn, state.players.length);
  draft.events.push({ type: 'turn-started', seat, round });
  // Undo stays within a turn, even when no card was left to turn up between the two.
  draft.revealed = true;
  const { owedDiscards, owedTax: tax } = activePlayer(draft);
  if (owedDiscards === 0) return openTurn(draft);
  changePlayer(draft, seat, { owedDiscards: 0, ...(tax && { owedTax: 0 }) });
  const seats = Array<Seat>(owedDiscards).fill(seat);
  state.phase = { step: 'discarding', seats, next: 'open-turn', ...(tax && { tax }) };
}

/** Any audit and any opening blocks come first, and then the three actions. */
export function openTurn(draft: Draft): void {
  const { seat } = draft.state.turn;
  const { auditBlocks } = activePlayer(draft);
  if (auditBlocks > 0) changePlayer(draft, seat, { auditBlocks: 0 });
  const blocks = auditBlocks + (draft.edition.terms.openingBlocks?.[seat] ?? 0);
  requireBlocks(draft, blocks, { for: auditBlocks > 0 ? 'audit' : 'opening' });
}
