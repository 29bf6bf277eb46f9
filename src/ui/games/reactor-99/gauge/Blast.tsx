import type { CSSProperties } from 'react';
import styles from './Blast.module.css';

/** Turning by this much each time spreads any number of pieces evenly, with no pattern to see. */
const GOLDEN_DEGREES = 137.5;

function scatter(count: number, className: string | undefined) {
  return Array.from({ length: count }, (_, piece) => {
    const flight = {
      '--bearing': `${piece * GOLDEN_DEGREES}deg`,
      '--reach': (1 + (piece % 5)) / 3,
    };
    return <span key={piece} className={className} style={flight as CSSProperties} />;
  });
}

/** One flash, a shock wave, smoke and sparks, all of which leave nothing behind. */
export function Blast() {
  return (
    <div className={styles.blast}>
      <span className={styles.flash} />
      <span className={styles.wave} />
      {scatter(26, styles.smoke)}
      {scatter(24, styles.spark)}
    </div>
  );
}
