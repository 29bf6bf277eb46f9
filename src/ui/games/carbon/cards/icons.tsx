import type { ReactNode } from 'react';
import type { EnergySource, Fuel } from '../../../../rules/carbon/cards';
import '../../../kit/theme/energy.css';
import { useEdition } from '../edition';
import styles from './icons.module.css';

/** Icons are sized by the text around them, and are hidden from screen readers: say it in words. */
function Icon({ children }: { readonly children: ReactNode }) {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      {children}
    </svg>
  );
}

/** A mine cart, a flame, a trefoil, the sun, a rotor and waves. */
const SYMBOLS: Record<EnergySource, string> = {
  coal: 'M3 9l3.5-5 3.5 1.5L14 2l4 3 3 4zM1 10.5h22l-2.5 7h-17zM7 18.2a2.7 2.7 0 1 0 .01 0zm10 0a2.7 2.7 0 1 0 .01 0z',
  gas: 'M12 23C4 23 1.5 15 6.5 8.5c.4 2 1.2 3 2.2 3.3C8 7 10.5 3 14.5 1c-.8 5.5 6 8 6 14 0 4.5-3.5 8-8.5 8zm0-2c4 0 4.5-4 .5-8-.5 2.5-3.5 3-3.5 5.5 0 1.5 1.2 2.5 3 2.5z',
  nuclear:
    'M8.5 12H.5A11.5 11.5 0 0 1 6.25 2l4 7a3.5 3.5 0 0 0-1.75 3zm7 0h8a11.5 11.5 0 0 0-5.75-10l-4 7a3.5 3.5 0 0 1 1.75 3zm-5.25 3-4 7a11.5 11.5 0 0 0 11.5 0l-4-7a3.5 3.5 0 0 1-3.5 0zM12 9.8a2.2 2.2 0 1 0 .01 0z',
  solar:
    'M12 6.5a5.5 5.5 0 1 0 .01 0zM12 0l2.2 5H9.8zm0 24-2.2-5h4.4zM0 12l5-2.2v4.4zm24 0-5 2.2V9.8zM3.5 3.5l5.1 2-3.1 3.1zm17 0-2 5.1-3.1-3.1zm0 17-5.1-2 3.1-3.1zm-17 0 2-5.1 3.1 3.1z',
  wind: 'M12 11.5a2.5 2.5 0 1 0 .01 0zM10.7 10.7Q9.5 5 12 0q5.5 7.5 1.3 10.7zm4.8 3.8q5.5 1.8 8.5 6.5-9.2 1-9.8-4.2zm-5.7 2.3Q5.5 20.7 0 21q3.7-8.5 8.5-6.5z',
  hydro:
    'M1 4q2.75-3 5.5 0T12 4t5.5 0T23 4v4q-2.75 3-5.5 0T12 8 6.5 8 1 8zm0 6.5q2.75-3 5.5 0t5.5 0 5.5 0 5.5 0v4q-2.75 3-5.5 0t-5.5 0-5.5 0-5.5 0zM1 17q2.75-3 5.5 0t5.5 0 5.5 0 5.5 0v4q-2.75 3-5.5 0T12 21t-5.5 0T1 21z',
};

const CARD = { x: 3.5, y: 1, width: 17, height: 22, rx: 3 };

/** A source's symbol, in the colour of the text. */
export function SourceIcon({ source }: { readonly source: EnergySource }) {
  return (
    <Icon>
      <path d={SYMBOLS[source]} fillRule="evenodd" />
    </Icon>
  );
}

/** One resource card of this fuel, as a cost. */
export function FuelIcon({ fuel }: { readonly fuel: Fuel }) {
  return (
    <Icon>
      <g data-source={fuel}>
        <rect {...CARD} x={2} width={20} fill="var(--source)" />
        <path
          d={SYMBOLS[fuel]}
          fillRule="evenodd"
          fill="var(--on-source)"
          transform="translate(4 4) scale(.667)"
        />
      </g>
    </Icon>
  );
}

export function AnyCardIcon() {
  return (
    <Icon>
      <rect {...CARD} className={styles.blank} />
      <path d="M12 7v10M7.7 9.5l8.6 5m0-5-8.6 5" className={styles.blank} />
    </Icon>
  );
}

export function EventIcon() {
  return (
    <Icon>
      <path
        d="M12 0l12 12-12 12L0 12zm-1.8 6 .6 8h2.4l.6-8zm1.8 9.3a1.7 1.7 0 1 0 .01 0z"
        fillRule="evenodd"
      />
    </Icon>
  );
}

export function EnergyIcon() {
  return (
    <Icon>
      <path d="M15.5 0 3.5 14h7l-2 10 12-14h-7z" />
    </Icon>
  );
}

export function StarIcon() {
  return (
    <Icon>
      <path d="m12 .8 3.5 7.3 8 1.1-5.8 5.6 1.4 8-7.1-3.8-7.1 3.8 1.4-8L.5 9.2l8-1.1z" />
    </Icon>
  );
}

/** What this game's tower is made of. */
export function BlockIcon() {
  return useEdition().shape === 'cube' ? <CarbonCubeIcon /> : <HexagonIcon />;
}

function CarbonCubeIcon() {
  return (
    <Icon>
      <path d="M2 8l6-6h14v14l-6 6H2z" className={styles.block} />
      <path d="M2.8 8l5.4-5.4h13L16 8z" fill="var(--paper)" opacity=".42" />
      <path d="M2.5 8H16v13.5H2.5z" fill="var(--paper)" opacity=".14" />
    </Icon>
  );
}

function HexagonIcon() {
  return (
    <Icon>
      <path d="M1 8l5.5-5h11L23 8v8l-5.5 5h-11L1 16z" className={styles.block} />
      <path d="M1.5 8l5.2-4.5h10.6L22.5 8l-5.2 4.5H6.7z" fill="var(--paper)" opacity=".42" />
      <path d="M6.7 12.5h10.6v8H6.7z" fill="var(--paper)" opacity=".14" />
    </Icon>
  );
}

/** An action cube, in the colour of the text. */
export function CubeIcon() {
  return (
    <Icon>
      <path d="M12 1l10 5v12l-10 5-10-5V6z" />
      <path d="M12 1l10 5-10 5L2 6z" fill="var(--paper)" opacity=".5" />
      <path d="M12 11l10-5v12l-10 5z" fill="var(--night)" opacity=".3" />
    </Icon>
  );
}
