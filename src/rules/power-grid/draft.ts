import type { Seat } from '../core/contract';
import type { GridEvent } from './log';
import type { GridState, Player } from './state';

/** A step in the making. The rules replace fields of its state, and change nothing within them. */
export interface Draft {
  readonly state: GridState;
  readonly events: GridEvent[];
  revealed: boolean;
}

export function draftOf(state: GridState): Draft {
  return { state: { ...state }, events: [], revealed: false };
}

export function changePlayer({ state }: Draft, seat: Seat, change: Partial<Player>): void {
  state.players = state.players.with(seat, { ...state.players[seat]!, ...change });
}

/** The seat has finished this phase. */
export function stopWaitingFor({ state }: Draft, seat: Seat): void {
  state.waiting = state.waiting.filter((other) => other !== seat);
}
