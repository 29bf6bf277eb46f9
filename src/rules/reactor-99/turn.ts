import type { Seat } from '../core/contract';
import { HAND_SIZE } from './cards';
import type { Draft } from './draft';
import { nextSurvivor } from './turn-order';

/** What a player owes after a Pass the Buck, however many were played. */
const BUCK_CARDS = 2;

/** Back up to a full hand, for as long as the pile lasts. It is never reshuffled. */
export function drawUp(draft: Draft, seat: Seat): void {
  const { drawPile, players } = draft.state;
  const { hand } = players[seat]!;
  const count = Math.min(HAND_SIZE - hand.length, drawPile.length);
  if (count === 0) return;
  const cards = drawPile.splice(-count);
  hand.push(...cards);
  draft.revealed = true;
  draft.events.push({ type: 'cards-drawn', seat, count, cards });
  if (drawPile.length === 0) draft.events.push({ type: 'draw-pile-emptied' });
}

export function beginTurn({ state, events }: Draft, seat: Seat, debt: number): void {
  const owed = Math.min(debt, state.players[seat]!.hand.length);
  state.turn = { seat, owed, extras: 0, passesBuck: false };
  state.turnNumber++;
  events.push({ type: 'turn-began', seat, owed });
}

export function endTurn(draft: Draft): void {
  const { state, events } = draft;
  const { players, direction, turn } = state;
  drawUp(draft, turn.seat);
  if (players.every(({ hand }) => hand.length === 0)) {
    state.phase = { step: 'wash' };
    events.push({ type: 'round-washed' });
    return;
  }
  let seat = nextSurvivor(players, turn.seat, direction);
  while (players[seat]!.hand.length === 0) {
    events.push({ type: 'seat-skipped', seat });
    seat = nextSurvivor(players, seat, direction);
  }
  beginTurn(draft, seat, turn.passesBuck ? BUCK_CARDS : 1);
}
