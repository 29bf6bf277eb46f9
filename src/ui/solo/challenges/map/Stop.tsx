import type { ComponentProps } from 'react';
import { CHALLENGES } from '../../../../solo/challenges/challenges';
import { CHALLENGE_IDS, type ChallengeId } from '../../../../solo/challenges/order';
import { challengeTitles } from '../../../../solo/challenges/words/titles';
import { kindOf, type Kind } from '../../../../solo/scenario';
import { Medal } from '../Medal';
import { goalText } from '../words/goal';
import { mapText } from '../words/map';
import styles from './Stop.module.css';

/** A leaning stack, a card with a bolt cut out, and a skyline. */
const SIGNS: Readonly<Record<Kind, string>> = {
  stacking: 'M15 31h18v6H15zM17.5 23.5h18v6h-18zM13.5 16h18v6h-18zM20 7.5h8v7h-8z',
  turn: 'M15 10h18a2 2 0 0 1 2 2v24a2 2 0 0 1-2 2H15a2 2 0 0 1-2-2V12a2 2 0 0 1 2-2zM26 14l-8 12h5l-1 8 8-12h-5z',
  game: 'M10 35V22h8v13zM19.5 35V14l4.5-5 4.5 5v21zM30 35V19h8v16zM22.5 17v3h3v-3zM22.5 23v3h3v-3zM32.5 23v3h3v-3zM12.5 26v3h3v-3z',
};

/** The hexagonal counter that stands for a kind of challenge. */
export function Counter({ kind }: { readonly kind: Kind }) {
  return (
    <svg className={styles.counter} viewBox="-4 -3 56 54" data-kind={kind} aria-hidden>
      <path className={styles.tile} d="M11 1h26l13 23-13 23H11L-2 24z" />
      <path className={styles.sign} d={SIGNS[kind]} fillRule="evenodd" />
    </svg>
  );
}

interface StopProps extends ComponentProps<'button'> {
  readonly challenge: ChallengeId;
  readonly won: number;
}

/** One challenge on the map. Its counter's middle is at its parent's corner. */
export function Stop({ challenge, won, ...button }: StopProps) {
  const { scenario, goal } = CHALLENGES[challenge];
  const [number, title] = [CHALLENGE_IDS.indexOf(challenge) + 1, challengeTitles[challenge]];
  const kind = kindOf(scenario);
  return (
    <button
      type="button"
      className={styles.stop}
      data-won={won > 0}
      aria-label={mapText.stop(number, title, goalText.kinds[kind], goalText.metals[won - 1])}
      {...button}
    >
      <Counter kind={kind} />
      <span className={styles.medals}>
        {goal.map((_, metal) => metal < won && <Medal key={metal} metal={metal} state="won" />)}
      </span>
      <span className={styles.name}>
        <b>{number}</b> {title}
      </span>
    </button>
  );
}
