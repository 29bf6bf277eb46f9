import { Bird, Cat, Rabbit, Rat, Squirrel, Turtle } from 'lucide-react';
import type { Seat } from '../../rules/core/contract';
import styles from './SeatBadge.module.css';

const SYMBOLS = [Cat, Bird, Rabbit, Turtle, Squirrel, Rat];

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % SYMBOLS.length})`;
}

/** A seat's colour and its symbol, at the size of the text around it. */
export function SeatBadge({ seat }: { readonly seat: Seat }) {
  const Animal = SYMBOLS[seat % SYMBOLS.length]!;
  return (
    <span className={styles.badge} style={{ background: seatColour(seat) }} aria-hidden>
      <Animal size="1.2em" />
    </span>
  );
}
