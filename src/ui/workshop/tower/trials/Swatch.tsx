import { useId, type CSSProperties, type ReactNode } from 'react';
import styles from './charts.module.css';

/** Gives the second series inside it stripes, so that colour is not all that tells it apart. */
export function Hatching({ children }: { readonly children: ReactNode }) {
  const id = useId();
  return (
    <g style={{ '--hatching': `url("#${id}")` } as CSSProperties}>
      <pattern
        id={id}
        width={4}
        height={4}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path className={styles.stripe} d="M0 2H4" />
      </pattern>
      {children}
    </g>
  );
}

/** A series' bar and line, as a key. */
export function Swatch({ place }: { readonly place: number }) {
  return (
    <svg className={styles.swatch} viewBox="0 0 30 12" aria-hidden>
      <Hatching>
        <g className={styles.series} data-place={place}>
          <rect className={styles.bar} x={0.5} y={0.5} width={11} height={11} />
          <path className={styles.curve} d="M15 6H30" />
        </g>
      </Hatching>
    </svg>
  );
}
