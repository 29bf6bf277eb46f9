import { Bird, Cat, Rabbit, Rat, Squirrel, Turtle, type LucideProps } from 'lucide-react';
import { createContext, use, type CSSProperties, type ReactNode } from 'react';
import type { Seat } from '../../rules/core/contract';
import styles from './SeatBadge.module.css';

const SYMBOLS = [Cat, Bird, Rabbit, Turtle, Squirrel, Rat];

/** What a game gives a seat to wear, in place of its usual colour and animal. */
export interface SeatTheme {
  readonly colour?: string;
  readonly emblem?: ReactNode;
  /** The address of a rival's picture, which the colour then frames. */
  readonly portrait?: string;
}

export const SeatThemes = createContext<readonly SeatTheme[]>([]);

/** Makes `seatColour` give these colours, within the element that has this style. */
export function seatThemeStyle(seatThemes: readonly SeatTheme[]): CSSProperties {
  return Object.fromEntries(seatThemes.map(({ colour }, seat) => [`--seat-${seat}`, colour]));
}

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % SYMBOLS.length})`;
}

export function SeatSymbol({ seat, ...rest }: LucideProps & { readonly seat: Seat }) {
  const Animal = SYMBOLS[seat % SYMBOLS.length]!;
  return <Animal {...rest} />;
}

/** A seat's colour and its symbol, at the size of the text around it. */
export function SeatBadge({ seat }: { readonly seat: Seat }) {
  const { emblem, portrait } = use(SeatThemes)[seat] ?? {};
  return (
    <span className={styles.badge} style={{ background: seatColour(seat) }} aria-hidden>
      {portrait ? (
        <img src={portrait} alt="" draggable={false} />
      ) : (
        (emblem ?? <SeatSymbol seat={seat} size="1.2em" />)
      )}
    </span>
  );
}
