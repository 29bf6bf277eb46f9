import type { Json, Seat } from '../core/contract';
import { changePlayer, discardFromHand } from './draft';
import type { Draft } from './edition';
import type { CollapseCause } from './log';
import type { MoveOf } from './move';

function hasCardToLose({ state }: Draft, seat: Seat): boolean {
  const { hand, owedDiscards } = state.players[seat]!;
  return hand.length > owedDiscards;
}

function oweDiscard(draft: Draft, seat: Seat): void {
  changePlayer(draft, seat, { owedDiscards: draft.state.players[seat]!.owedDiscards + 1 });
  draft.events.push({ type: 'discard-owed', seat });
}

export function collapse(draft: Draft, cause: CollapseCause, why: Json): void {
  const { state, edition } = draft;
  const endsTurn = cause.cause === 'active';
  const height = state.tower.length + (endsTurn ? 1 : 0);
  draft.events.push({ type: 'tower-collapsed', height, why, ...cause });
  state.tower = [];
  state.collapses++;
  const seats: Seat[] = [];
  for (const seat of edition.penalise(draft, cause)) {
    if (!hasCardToLose(draft, seat)) continue;
    if (state.discardsWait && seat !== state.turn.seat) oweDiscard(draft, seat);
    else seats.push(seat);
  }
  state.phase = { step: 'discarding', seats, next: endsTurn ? 'end-turn' : 'play-on' };
}

export function discardPenalty(draft: Draft, { seat, card }: MoveOf<'discard'>): void {
  const { phase } = draft.state;
  if (phase.step !== 'discarding') throw new RangeError('No discard is owed.');
  draft.events.push({ type: 'card-discarded', seat, card: discardFromHand(draft, seat, card) });
  draft.state.phase = { ...phase, seats: phase.seats.slice(1) };
}

export function rebuildTower({ state, events }: Draft): void {
  state.tower = state.startingBlocks;
  events.push({ type: 'tower-rebuilt', height: state.tower.length });
}
