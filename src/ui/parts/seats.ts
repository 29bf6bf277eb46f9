import type { Player, SeatSetup } from '../../match/setup';
import type { Seat } from '../../rules/core/contract';
import { shellText } from '../text/shell';

/** A seat as the page speaks of it. */
export interface NamedSeat {
  readonly seat: Seat;
  readonly player: Player;
  readonly name: string;
  /** The only person at the table, who gave no name and so is addressed directly. */
  readonly isYou: boolean;
}

export function nameSeats(seats: readonly Pick<SeatSetup, 'player' | 'name'>[]): NamedSeat[] {
  const alone = seats.filter(({ player }) => player === 'human').length === 1;
  const { you, person, bot } = shellText.names;
  return seats.map(({ player, name }, seat) => {
    const given = name.trim();
    const isYou = alone && player === 'human' && given === '';
    const fallback = player === 'human' ? person(seat) : bot(seat);
    return { seat, player, isYou, name: isYou ? you : given || fallback };
  });
}
