import type { CSSProperties } from 'react';
import type { Seat } from '../../../rules/core/contract';
import { seatColour } from '../../kit/SeatBadge';
import styles from './Confetti.module.css';

const PIECES = 48;

/** Multiples of an irrational number scatter evenly between 0 and 1, with no generator. */
const scatter = (piece: number, root: number) => (piece * Math.sqrt(root)) % 1;

/** One shower, in the winners' colours. */
export function Confetti({ winners }: { readonly winners: readonly Seat[] }) {
  const colours = ['var(--lamp)', 'var(--paper)', ...winners.map(seatColour)];
  return (
    <div className={styles.confetti} aria-hidden>
      {Array.from({ length: PIECES }, (_, piece) => {
        const style = {
          color: colours[piece % colours.length],
          '--across': scatter(piece, 2),
          '--late': scatter(piece, 3),
          '--drift': scatter(piece, 5) - 0.5,
        };
        return <i key={piece} style={style as CSSProperties} />;
      })}
    </div>
  );
}
