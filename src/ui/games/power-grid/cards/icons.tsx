import type { ReactNode } from 'react';
import type { PlantKind } from '../../../../rules/power-grid/plants';
import styles from './icons.module.css';

const LUMP = 'M7 3.5 16 2.5l6 7.5-2 9-9.5 2.5L2 15z';
const DROP = 'M12 1.5c4 5 8 9 8 13.2a8 7.8 0 0 1-16 0C4 10.5 8 6.5 12 1.5z';
const BLADE = 'M12 12 8.2 5.4a7.6 7.6 0 0 1 7.6 0z';

const coal = (
  <>
    <path d={LUMP} fill="#8a5a38" />
    <path d="M7.5 4.5 15.6 3.6 14 10.5l-7.5 2-3.2 2z" fill="#b98558" stroke="none" />
  </>
);

const oil = (
  <>
    <path d={DROP} fill="#17252e" />
    <path d="M7.8 14.5a4.3 4.3 0 0 0 3.4 4.4" fill="none" stroke="#8fd0e0" />
  </>
);

const SHAPES: Readonly<Record<PlantKind, ReactNode>> = {
  coal,
  oil,
  hybrid: (
    <>
      <g transform="scale(.72)">{coal}</g>
      <g transform="translate(7.5 6.5) scale(.74)">{oil}</g>
    </>
  ),
  garbage: (
    <>
      <path d="M9 2h6v2.5h6V8h-1.5L18 22H6L4.5 8H3V4.5h6z" fill="#f2c230" />
      <path d="M5 8h14M9.5 11.5l.4 7m4.6-7-.4 7" fill="none" stroke="#6b4d06" />
    </>
  ),
  uranium: (
    <>
      <circle cx="12" cy="12" r="10.3" fill="#d23f35" />
      {[60, 180, 300].map((turn) => (
        <path
          key={turn}
          d={BLADE}
          fill="#fff3d6"
          stroke="none"
          transform={`rotate(${turn} 12 12)`}
        />
      ))}
    </>
  ),
  clean: (
    <>
      <path d="M21.5 2.5C9 2 3 7 3.5 14c.2 3 1 4.5 2.5 6 9 3 16-4 15.5-17.5z" fill="#4fae6c" />
      <path d="M5 21C8 14 11 11 16 8" fill="none" stroke="#1d5632" />
    </>
  ),
};

function Icon({ children }: { readonly children: ReactNode }) {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden>
      {children}
    </svg>
  );
}

/** Each fuel has a shape of its own, as well as a colour. */
export function FuelIcon({ kind }: { readonly kind: PlantKind }) {
  return <Icon>{SHAPES[kind]}</Icon>;
}

export function CoinIcon() {
  return (
    <Icon>
      <circle cx="12" cy="12" r="10.5" fill="var(--lamp)" stroke="var(--lamp-deep)" />
      <path d="M15.5 7H9v10h6.5M9 12h5" fill="none" stroke="#7a4f08" strokeWidth="2.4" />
    </Icon>
  );
}

/** A figure with its sign, which a screen reader hears as `label`. */
export function Tally({ label, children }: { label: string; children: ReactNode }) {
  return (
    <span className={styles.tally} role="img" aria-label={label}>
      {children}
    </span>
  );
}
