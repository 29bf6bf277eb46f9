import '../../kit/theme/energy.css';
import styles from './Medal.module.css';

export type MedalState = 'won' | 'open' | 'lost';

/** One block for bronze, two for silver and three for gold, so that colour is not the only sign. */
const EMBLEMS = [
  'M14.5 26.5h11v5h-11z',
  'M14.5 29.5h11v5h-11zM15.5 23.5h11v5h-11z',
  'M14.5 32h11v4.5h-11zM15.5 26.7h11v4.5h-11zM14 21.4h11v4.5h-11z',
];

interface MedalProps {
  /** From 0 for bronze. */
  readonly metal: number;
  readonly state: MedalState;
}

/** A medal on its ribbon, as high as 1.2 times the text around it. */
export function Medal({ metal, state }: MedalProps) {
  return (
    <svg
      className={styles.medal}
      viewBox="0 0 40 46"
      data-metal={metal}
      data-state={state}
      aria-hidden
    >
      <path className={styles.ribbon} d="M7 1h10l6 15-8 3z" />
      <path className={styles.fold} d="M33 1H23l-6 15 8 3z" />
      <circle className={styles.rim} cx="20" cy="29" r="15.5" />
      <circle className={styles.face} cx="20" cy="29" r="12" />
      <path className={styles.emblem} d={EMBLEMS[metal]} />
    </svg>
  );
}
