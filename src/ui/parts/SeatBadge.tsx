import { Bird, Cat, Rabbit, Rat, Squirrel, Turtle, type LucideProps } from 'lucide-react';
import type { Seat } from '../../rules/core/contract';
import styles from './SeatBadge.module.css';

const SYMBOLS = [Cat, Bird, Rabbit, Turtle, Squirrel, Rat];

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % SYMBOLS.length})`;
}

export function SeatSymbol({ seat, ...rest }: LucideProps & { readonly seat: Seat }) {
  const Animal = SYMBOLS[seat % SYMBOLS.length]!;
  return <Animal {...rest} />;
}

/** A seat's colour and its symbol, at the size of the text around it. */
export function SeatBadge({ seat }: { readonly seat: Seat }) {
  return (
    <span className={styles.badge} style={{ background: seatColour(seat) }} aria-hidden>
      <SeatSymbol seat={seat} size="1.2em" />
    </span>
  );
}
