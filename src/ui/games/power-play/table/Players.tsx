import { LAST_ROUND, POINTS_TO_WIN } from '../../../../rules/power-play/round';
import type { NamedSeat } from '../../../kit/seats';
import { SeatCard, SeatList } from '../../../kit/table/SeatList';
import { useFrame } from '../../../kit/table/TableFrame';
import { CardBack } from '../cards/CardFace';
import { PLACES } from '../flights/places';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import styles from './Table.module.css';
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

function Player({ seat, name }: NamedSeat) {
  const { view, due, read } = usePlayTable();
  const { faction, points, passed, scrapheap } = view.players[seat]!;
  const { step } = view.phase;
  const held = [text.points(points, due[seat]!), text.hand(view.handSizes[seat]!)];
  const piles = [text.deck(view.deckSizes[seat]!), text.scrapheap(scrapheap.length)];
  const counts =
    passed && step === 'turn' ? held.toSpliced(1, 0, text.passed) : [...held, ...piles];

  return (
    <SeatCard
      seat={seat}
      counts={counts}
      progress={Math.min(1, points / POINTS_TO_WIN)}
      aria-label={text.describe(name, playCardText.name(faction), counts)}
      aria-haspopup="dialog"
      aria-current={view.active === seat && (step === 'turn' || step === 'mulligan')}
      onClick={() => read({ of: 'seat', seat })}
    />
  );
}

/** Each player in brief. A tap opens their cards. */
export function Players() {
  const { seats } = usePlayTable();
  const { compact, cramped } = useFrame();
  return (
    <SeatList className={styles.players} wraps={compact && !cramped}>
      {seats.map((seat) => (
        <Player key={seat.seat} {...seat} />
      ))}
    </SeatList>
  );
}
