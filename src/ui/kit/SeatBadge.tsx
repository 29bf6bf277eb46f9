import {
  Bird,
  Cat,
  Dog,
  Fish,
  Rabbit,
  Rat,
  Squirrel,
  Turtle,
  type LucideProps,
} from 'lucide-react';
import { createContext, use, type CSSProperties, type ReactNode } from 'react';
import { SYMBOLS, type Look } from '../../match/look';
import type { Seat } from '../../rules/core/contract';
import styles from './SeatBadge.module.css';

const ANIMALS = {
  cat: Cat,
  bird: Bird,
  rabbit: Rabbit,
  turtle: Turtle,
  squirrel: Squirrel,
  mouse: Rat,
  dog: Dog,
  fish: Fish,
};

export const paint = (colour: Look['colour']) => `var(--paint-${colour})`;

/** What a person or a game gives a seat to wear, in place of its usual colour and animal. */
export interface SeatTheme {
  readonly colour?: string;
  readonly symbol?: Look['symbol'];
  readonly emblem?: ReactNode;
  /** The address of a rival's picture, which the colour then frames. */
  readonly portrait?: string;
}

export function themeOf(look: Look | undefined): SeatTheme | undefined {
  return look && { colour: paint(look.colour), symbol: look.symbol };
}

export const SeatThemes = createContext<readonly SeatTheme[]>([]);

/** Makes `seatColour` give these colours, within the element that has this style. */
export function seatThemeStyle(seatThemes: readonly SeatTheme[]): CSSProperties {
  return Object.fromEntries(seatThemes.map(({ colour }, seat) => [`--seat-${seat}`, colour]));
}

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat})`;
}

export function useSymbol(seat: Seat): Look['symbol'] {
  return use(SeatThemes)[seat]?.symbol ?? SYMBOLS[seat]!;
}

export function SeatSymbol({ seat, ...rest }: LucideProps & { readonly seat: Seat }) {
  const Animal = ANIMALS[useSymbol(seat)];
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

/** The same for a person, away from any table. */
export function Badge({ look }: { readonly look: Look }) {
  const Animal = ANIMALS[look.symbol];
  return (
    <span className={styles.badge} style={{ background: paint(look.colour) }} aria-hidden>
      <Animal size="1.2em" />
    </span>
  );
}
