import type { Seat } from '../core/contract';
import type { Direction } from './state';

type Players = readonly { readonly tokens: number }[];

export function survivors(players: Players): Seat[] {
  return [...players.keys()].filter((seat) => players[seat]!.tokens > 0);
}

/** The nearest seat that way which is still in the game. */
export function nextSurvivor(players: Players, from: Seat, direction: Direction): Seat {
  const stride = direction === 'left' ? 1 : players.length - 1;
  let seat = from;
  do seat = (seat + stride) % players.length;
  while (players[seat]!.tokens === 0 && seat !== from);
  return seat;
}
