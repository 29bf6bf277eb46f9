import { stepsTaken } from '../../../../games/power-play/round-end-steps';
import { ROUND_END } from '../../../../rules/power-play/state';
import { usePlaying } from '../plan/use-playing';
import { playText } from '../words/table';
import styles from './Panel.module.css';

const text = playText.roundEnd;

/** The five steps of the end of a round, with the one on show marked. */
export function Steps() {
  const taken = stepsTaken(usePlaying().log).length;
  return (
    <ol className={styles.steps} aria-label={text.label} data-part="steps">
      {ROUND_END.map((step, index) => (
        <li
          key={step}
          aria-current={index === taken - 1 ? 'step' : undefined}
          data-done={index < taken}
        >
          <b>{index + 1}</b>
          <span>{text.steps[step].name}</span>
        </li>
      ))}
    </ol>
  );
}
