import { COMMON_PLACES } from '../../../kit/flights/places';
import type { NamedSeat } from '../../../kit/seats';
import { CardFace } from '../cards/CardFace';
import { reactorText } from '../words/table';
import { Creature } from './Creature';
import styles from './Crew.module.css';
import type { Station } from './stations';
import { Tokens } from './Tokens';

const text = reactorText.crew;

function Member({ station, name }: { readonly station: Station; readonly name: string }) {
  const { seat, tokens, duty, mood, held, played } = station;
  return (
    <div
      className={styles.member}
      role="listitem"
      data-part={`seat-${seat}`}
      data-place={COMMON_PLACES.seat(seat)}
      data-duty={duty}
      aria-current={duty === 'playing' || duty === 'owesTwo'}
    >
      <bdi className={styles.name}>{name}</bdi>
      {duty && <span className={styles.duty}>{text[duty]}</span>}
      <div className={styles.portrait}>
        <Creature seat={seat} mood={mood} />
        {held !== null && <span className={styles.held}>{text.held(held)}</span>}
      </div>
      <div className={styles.tokens}>
        <Tokens count={tokens} />
        <small aria-hidden>{text.tokensInBrief(tokens)}</small>
      </div>
      {played.length > 0 && (
        <div className={styles.played} role="img" aria-label={text.played(played)}>
          {played.map(({ id, kind }) => (
            <CardFace key={id} kind={kind} />
          ))}
        </div>
      )}
    </div>
  );
}

interface CrewProps {
  readonly stations: readonly Station[];
  readonly seats: readonly NamedSeat[];
}

/** The seats in order, clockwise round the gauge: half on one side of it, and half on the other. */
export function Crew({ stations, seats }: CrewProps) {
  const half = Math.ceil(stations.length / 2);
  const side = (className: string | undefined, members: readonly Station[]) => (
    <div className={className} data-members={half}>
      {members.map((station) => (
        <Member key={station.seat} station={station} name={seats[station.seat]!.name} />
      ))}
    </div>
  );
  return (
    <div className={styles.crew} role="list" aria-label={text.label}>
      {side(styles.near, stations.slice(0, half))}
      {side(styles.far, stations.slice(half))}
    </div>
  );
}
