import { rivalName } from '../../games/catalogue';
import type { Player, SeatSetup } from '../../match/setup';
import type { Seat, Viewer } from '../../rules/core/contract';
import { isolated } from './isolated';
import { shellText } from './words/shell';

/** A seat as the page speaks of it. */
export interface NamedSeat {
  readonly seat: Seat;
  readonly player: Player;
  readonly style?: string;
  /** Ready to show, and like no other at the table. Files keep the name as it was typed. */
  readonly name: string;
  /** Addressed directly: this device's seat in a room, or the only person, if they gave no name. */
  readonly isYou: boolean;
}

const LOOKS = new Intl.Collator('en', { sensitivity: 'accent' });

function lookAlike(one: string, other: string): boolean {
  return LOOKS.compare(one, other) === 0;
}

/** Names that look alike, or like "You", get their seats' numbers. */
function toldApart(seats: readonly NamedSeat[]): readonly NamedSeat[] {
  const { you, numbered } = shellText.names;
  const isUnclear = ({ seat, name, isYou }: NamedSeat) =>
    !isYou &&
    (lookAlike(name, you) ||
      seats.some((other) => other.seat !== seat && lookAlike(other.name, name)));
  if (!seats.some(isUnclear)) return seats;
  // Someone may have typed the very name that a number makes.
  return toldApart(
    seats.map((each) =>
      isUnclear(each) ? { ...each, name: numbered(each.name, each.seat) } : each,
    ),
  );
}

/** `own` is the reader's seat in a room, or `null` if they are nobody at the table. */
export function nameSeats(
  seats: readonly Pick<SeatSetup, 'player' | 'name' | 'style'>[],
  own?: Viewer,
): readonly NamedSeat[] {
  const alone = seats.filter(({ player }) => player === 'human').length === 1;
  const { you, person, bot } = shellText.names;
  return toldApart(
    seats.map(({ player, name, style }, seat) => {
      const given = isolated(name.trim().replaceAll(/\s+/g, ' '));
      const isBlank = lookAlike(given, '');
      const isNameless = alone && player === 'human' && (isBlank || lookAlike(given, you));
      const isYou = own === undefined ? isNameless : seat === own;
      const fallback = player === 'human' ? person(seat) : (style && rivalName(style)) || bot(seat);
      return { seat, player, style, isYou, name: isYou ? you : isBlank ? fallback : given };
    }),
  );
}
