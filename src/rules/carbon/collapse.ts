import type { Json, Seat } from '../core/contract';
import { changePlayer, discardFromHand } from './draft';
import type { Draft } from './edition';
import { endGame } from './end-game';
import type { CollapseCause } from './log';
import type { MoveOf } from './move';
import { drawCards } from './piles';
import { clockwise } from './turn-order';

function hasCardToLose({ state }: Draft, seat: Seat): boolean {
  const { hand, owedDiscards } = state.players[seat]!;
  return hand.length > owedDiscards;
}

function oweDiscard(draft: Draft, seat: Seat): void {
  changePlayer(draft, seat, { owedDiscards: draft.state.players[seat]!.owedDiscards + 1 });
  draft.events.push({ type: 'discard-owed', seat });
}

/** Those who discard now. While discards wait, that is only the active seat: the rest owe theirs. */
function askToDiscard(draft: Draft, seats: readonly Seat[]): readonly Seat[] {
  const { discardsWait, turn } = draft.state;
  if (!discardsWait) return seats;
  for (const seat of seats) if (seat !== turn.seat) oweDiscard(draft, seat);
  return seats.filter((seat) => seat === turn.seat);
}

/**
 * Cancels what a seat owes for collapses, and gives that seat once for each card that it must
 * discard instead. A tax stays owed: it never falls due before the seat's own turn.
 */
function collectPenalties(draft: Draft, seat: Seat): Seat[] {
  const { owedDiscards, owedTax = 0 } = draft.state.players[seat]!;
  changePlayer(draft, seat, { owedDiscards: owedTax });
  return Array<Seat>(owedDiscards - owedTax).fill(seat);
}

function payInsurance(draft: Draft, draws: number): void {
  const { seat } = draft.state.turn;
  changePlayer(draft, seat, { missesTurn: false });
  draft.events.push({ type: 'insurance-paid', seat });
  drawCards(draft, seat, draws);
}

export function collapse(draft: Draft, cause: CollapseCause, why: Json): void {
  const { state, edition } = draft;
  const endsTurn = cause.cause === 'active';
  const height = state.tower.length + (endsTurn ? 1 : 0);
  const { insurance } = state.turn;
  const insured = endsTurn && insurance !== undefined;
  draft.events.push({
    type: 'tower-collapsed',
    height,
    why,
    ...cause,
    ...(insured && { insured }),
  });
  state.tower = [];
  state.collapses++;
  if (edition.terms.suddenDeath) return endGame(draft, 'collapse', cause.seat);
  const penalised = edition.penalise(draft, cause);
  if (insured) payInsurance(draft, insurance);
  const seats = askToDiscard(
    draft,
    penalised.filter((seat) => hasCardToLose(draft, seat)),
  );
  state.phase = { step: 'discarding', seats, next: endsTurn ? 'end-turn' : 'play-on' };
}

export function discardPenalty(draft: Draft, { seat, card }: MoveOf<'discard'>): void {
  const { phase, turn } = draft.state;
  if (phase.step !== 'discarding') throw new RangeError('No discard is owed.');
  draft.events.push({ type: 'card-discarded', seat, card: discardFromHand(draft, seat, card) });
  draft.state.phase = {
    ...phase,
    seats: phase.seats.toSpliced(phase.seats.indexOf(seat), 1),
    ...(phase.tax && seat === turn.seat && { tax: phase.tax - 1 }),
  };
}

/** It applies at once: discards that are due are put off, or those that are owed fall due. */
export function setDiscardsWait(draft: Draft, { seat, on }: MoveOf<'set-discards-wait'>): void {
  const { state } = draft;
  const { phase, turn, players } = state;
  if (phase.step !== 'discarding') throw new RangeError('No discard is owed.');
  state.discardsWait = on;
  draft.events.push({ type: 'discards-wait-set', seat, on });
  const owed = clockwise(turn.seat, players.length).flatMap((debtor) =>
    collectPenalties(draft, debtor),
  );
  state.phase = { ...phase, seats: askToDiscard(draft, [...phase.seats, ...owed]) };
}

export function rebuildTower({ state, events }: Draft): void {
  state.tower = state.startingBlocks;
  events.push({ type: 'tower-rebuilt', height: state.tower.length });
}
