import { Hand, Layers, Pause, Recycle } from 'lucide-react';
import { POINTS_TO_WIN } from '../../../../rules/power-play/round';
import type { NamedSeat } from '../../../kit/seats';
import { FactionEmblem } from '../cards/FactionEmblem';
import { PointIcon } from '../cards/icons';
import { sideStyle } from '../cards/sides';
import { PLACES } from '../flights/places';
import { usePlaying } from '../plan/use-playing';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import styles from './Players.module.css';

const text = playText.players;

function Player({ seat, name }: NamedSeat) {
  const { view, due, read } = usePlaying();
  const { faction, points, passed, scrapheap } = view.players[seat]!;
  const { step } = view.phase;
  const facts = {
    faction: playCardText.name(faction),
    points,
    due: due[seat]!,
    hand: view.handSizes[seat]!,
    deck: view.deckSizes[seat]!,
    scrapheap: scrapheap.length,
    passed: passed && step === 'turn',
  };
  return (
    <button
      type="button"
      className={styles.player}
      style={sideStyle(faction)}
      aria-label={text.describe(name, facts)}
      aria-haspopup="dialog"
      aria-current={view.active === seat && (step === 'turn' || step === 'mulligan')}
      data-part={`seat-${seat}`}
      data-place={PLACES.home(seat)}
      onClick={() => read({ of: 'seat', seat })}
    >
      <span className={styles.emblem}>
        <FactionEmblem faction={faction} />
      </span>
      <bdi className={styles.name}>{name}</bdi>
      <span className={styles.cards}>
        <span className={styles.held}>
          <Hand size="1em" /> {facts.hand}
        </span>
        {facts.passed ? (
          <mark>
            <Pause size="1em" fill="currentColor" />
            <span>{text.passed}</span>
          </mark>
        ) : (
          <>
            <span className={styles.undrawn}>
              <Layers size="1em" /> {facts.deck}
            </span>
            <Recycle size="1em" /> {facts.scrapheap}
          </>
        )}
      </span>
      <span className={styles.points}>
        <b key={points}>
          {points}
          <PointIcon />
        </b>
        <small>{facts.due > 0 && `+${facts.due}`}</small>
      </span>
      <span
        className={styles.race}
        style={{ width: `${Math.min(1, points / POINTS_TO_WIN) * 100}%` }}
      />
    </button>
  );
}

/** Each player in brief. A tap opens their cards. */
export function Players() {
  const { seats } = usePlaying();
  return (
    <section className={styles.players} aria-label={text.label} data-part="players">
      {seats.map((seat) => (
        <Player key={seat.seat} {...seat} />
      ))}
    </section>
  );
}
