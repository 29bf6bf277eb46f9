import type { CSSProperties } from 'react';
import type { Seat } from '../../../../rules/core/contract';
import { HOUSE_PRICES } from '../../../../rules/power-grid/build';
import { seatColour, SeatSymbol } from '../../../kit/SeatBadge';
import type { House } from './houses';
import styles from './Plots.module.css';

const HOUSE = 'M0-14 13-5V11H-13V-5z';
/** From the city's middle, in the order in which they are built on. */
const PLOTS = [
  { x: 0, y: -13 },
  { x: -13.5, y: 11 },
  { x: 13.5, y: 11 },
];
/** A house overhangs the rim. Its empty plot is smaller, and lies further in. */
const EMPTY_INSET = 0.82;

/** A value for CSS's `translate`. */
export function offsetOf(plot: number, inset = 1): string {
  const { x, y } = PLOTS[plot]!;
  return `${x * inset}px ${y * inset}px`;
}

interface PlotsProps {
  readonly houses: readonly House[];
  /** Whose house is planned here. */
  readonly planner: Seat | null;
  /** How many of the three the game's step has opened. */
  readonly open: number;
}

/** A city's three plots, and the houses on them. */
export function Plots({ houses, planner, open }: PlotsProps) {
  const standing = planner === null ? houses : [...houses, { seat: planner, lit: false }];
  return (
    <svg className={styles.plots} viewBox="-30 -30 60 60" aria-hidden>
      <circle r={26} className={styles.verge} />
      <circle r={26} className={styles.town} />
      {HOUSE_PRICES.map(
        (price, plot) =>
          plot >= standing.length && (
            <g
              key={price}
              className={styles.plot}
              data-closed={plot < open ? undefined : ''}
              style={{ translate: offsetOf(plot, EMPTY_INSET) }}
            >
              <path d={HOUSE} />
              <text>{price}</text>
            </g>
          ),
      )}
      {standing.map(({ seat, lit }, plot) => (
        // Chromium drops an SVG element's `translate` while it is animated, hence the two groups.
        <g key={plot < houses.length ? seat : 'planned'} style={{ translate: offsetOf(plot) }}>
          <g
            className={styles.house}
            style={{ '--seat': seatColour(seat) } as CSSProperties}
            data-lit={lit ? '' : undefined}
            data-planned={plot < houses.length ? undefined : ''}
          >
            <path d={HOUSE} className={styles.glow} />
            <path d={HOUSE} className={styles.walls} />
            <SeatSymbol seat={seat} x={-9} y={-8.5} size={18} strokeWidth={2.4} />
          </g>
        </g>
      ))}
    </svg>
  );
}
