import type { Seat } from '../core/contract';
import { ACTIONS_PER_TURN } from './terms';
import type { Turn } from './turn';

export function freshTurn(seat: Seat, number: number): Turn {
  return {
    seat,
    number,
    actions: [],
    activated: { coal: 0, gas: 0, nuclear: 0 },
    events: [],
    discounts: [],
    capture: 0,
    purchased: 0,
  };
}

export function actionsLeft({ actions }: Turn): number {
  return ACTIONS_PER_TURN - actions.length;
}

export function roundOf(turn: Pick<Turn, 'number'>, seats: number): number {
  return Math.ceil(turn.number / seats);
}

/** Every seat, beginning with `from`. */
export function clockwise(from: Seat, seats: number): Seat[] {
  const order: Seat[] = [];
  for (let step = 0; step < seats; step++) order.push((from + step) % seats);
  return order;
}

export function rivalsOf(seat: Seat, seats: number): Seat[] {
  return clockwise(seat, seats).slice(1);
}

/** The next seat to have a turn, which is this one again if all the others sit theirs out. */
export function seatAfter(players: readonly { readonly missesTurn: boolean }[], seat: Seat): Seat {
  return rivalsOf(seat, players.length).find((rival) => !players[rival]!.missesTurn) ?? seat;
}
