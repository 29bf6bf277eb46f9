import { LAST_ROUND, POINTS_TO_WIN } from '../../../../rules/power-play/round';
import { CardBack } from '../cards/CardFace';
import { PLACES } from '../flights/places';
import { playText } from '../words/table';
import styles from './Round.module.css';
import { usePlayTable } from './use-play-table';

const text = playText.players;

/** The round and the goal. A tap opens the encounters. */
export function Round() {
  const { view, read } = usePlayTable();
  return (
    <button
      type="button"
      className={styles.round}
      aria-haspopup="dialog"
      data-part="encounters"
      onClick={() => read({ of: 'encounters' })}
    >
      <span className={styles.deck} data-place={PLACES.home(null)} aria-hidden>
        <CardBack faction={null} />
      </span>
      <b>{view.round === 0 ? text.setUp : text.round(view.round)}</b>
      <small>
        {view.round >= LAST_ROUND - 1 ? (
          <mark>{text.endsAfter(LAST_ROUND)}</mark>
        ) : (
          text.goal(POINTS_TO_WIN)
        )}
      </small>
    </button>
  );
}
