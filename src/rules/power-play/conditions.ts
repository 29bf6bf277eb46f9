import type { Seat } from '../core/contract';
import { countAt, isAgent, isStolen } from './board';
import { designOf } from './cards';
import { leadOf, powerTotals } from './power';
import type { Board, Location } from './state';
import type { Condition, Measure } from './vocabulary';

/** How far a seat has come with a card at this location. */
export function progress(board: Board, seat: Seat, here: Location, measure: Measure): number {
  switch (measure) {
    case 'agents-here':
      return countAt(here, seat, isAgent);
    case 'power-here':
      return powerTotals(board, here)[seat]!;
    case 'lead-here':
      return leadOf(powerTotals(board, here), seat);
    case 'influence-here':
      return here.influence[seat]!;
    case 'radiation-here':
      return here.radiation;
    case 'locations-led':
      return board.locations.filter((location) => leadOf(powerTotals(board, location), seat) > 0)
        .length;
    case 'stolen-agents':
      return board.locations.reduce(
        (sum, location) =>
          sum + countAt(location, seat, (piece) => isAgent(piece) && isStolen(piece)),
        0,
      );
    case 'kills-this-round':
      return board.players[seat]!.kills;
    case 'power-plays-scrapped':
      return board.players[seat]!.scrapheap.filter((card) => designOf(card).type === 'power-play')
        .length;
  }
}

export function isMet(
  board: Board,
  seat: Seat,
  here: Location,
  { measure, atLeast }: Condition,
): boolean {
  return progress(board, seat, here, measure) >= atLeast;
}
