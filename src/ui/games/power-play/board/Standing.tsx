import { Crown } from 'lucide-react';
import type { CSSProperties } from 'react';
import { MOST_INFLUENCE } from '../../../../rules/power-play/locations';
import type { Location } from '../../../../rules/power-play/state';
import { FactionEmblem } from '../cards/FactionEmblem';
import { InfluenceIcon, PowerIcon } from '../cards/icons';
import { sideStyle } from '../cards/sides';
import { usePlayTable } from '../table/use-play-table';
import { playText } from '../words/table';
import type { Prospect } from './prospects';
import styles from './Standing.module.css';

interface Marker {
  readonly space: number;
}

/**
 * An influence track on which no marker hides another. A space is as wide as the markers on it, and the
 * empty ones share what is left, so a marker's place is the count of each that comes before it.
 */
export function trackOf<Each extends Marker>(markers: readonly Each[]) {
  const crowds = Array.from(
    { length: MOST_INFLUENCE },
    (_, index) => markers.filter(({ space }) => space === index + 1).length,
  );
  const emptyBefore = (space: number) => crowds.slice(0, space).filter((crowd) => !crowd).length;
  const inOrder = markers.toSorted((a, b) => a.space - b.space);
  return {
    crowds,
    placed: markers.map((marker) => ({
      ...marker,
      markersBefore: inOrder.indexOf(marker),
      shareBefore: emptyBefore(marker.space) / emptyBefore(MOST_INFLUENCE),
    })),
  };
}

const text = playText.location;

interface StandingProps {
  readonly location: Location;
  readonly prospect: Prospect;
}

/** Each marker stands on its space. An outline shows where the round's end would move it. */
function Track({ location: { id, influence }, prospect }: StandingProps) {
  const { view, seats } = usePlayTable();
  const markers = view.players.flatMap(({ faction }, seat) => {
    const [held, due] = [influence[seat]!, prospect.influence[seat]!];
    return [
      ...(held > 0 ? [{ key: faction, faction, space: held, isDue: false }] : []),
      ...(due > held ? [{ key: `${faction} due`, faction, space: due, isDue: true }] : []),
    ];
  });
  const { crowds, placed } = trackOf(markers);
  return (
    <div
      className={styles.track}
      role="img"
      aria-label={text.influence(seats, influence)}
      data-part={`track-${id}`}
    >
      <small className={styles.label}>{playText.reader.influence}</small>
      <InfluenceIcon />
      <div className={styles.spaces} style={{ '--markers': markers.length } as CSSProperties}>
        {crowds.map((crowd, index) => (
          <span key={index} className={styles.space} style={{ '--crowd': crowd } as CSSProperties}>
            {crowd === 0 && <span>{index + 1}</span>}
          </span>
        ))}
        {placed.map(({ key, faction, space, isDue, markersBefore, shareBefore }) => {
          const style = {
            ...sideStyle(faction),
            '--markers-before': markersBefore,
            '--share-before': shareBefore,
          };
          return (
            <span
              key={key}
              className={styles.marker}
              style={style as CSSProperties}
              data-due={isDue}
              data-marker
            >
              {isDue ? '+' : <FactionEmblem faction={faction} />}
              <b>{space}</b>
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** The foot of a location: its influence, the power there, and who would score. */
export function Standing({ location, prospect }: StandingProps) {
  const { view, seats } = usePlayTable();
  const { power, strongest, dominator, settled } = prospect;
  const factionOf = (seat: number) => view.players[seat]!.faction;
  const present = [...power.keys()]
    .filter((seat) => power[seat]! > 0)
    .sort((a, b) => power[b]! - power[a]!);
  const scorer = dominator === null ? null : seats[dominator]!;
  return (
    <div className={styles.standing}>
      <Track location={location} prospect={prospect} />
      {present.length > 0 && (
        <span className={styles.power} role="img" aria-label={text.power(seats, power)}>
          <small className={styles.label}>{playText.reader.power}</small>
          <PowerIcon />
          {present.map((seat) => (
            <b key={seat} style={sideStyle(factionOf(seat))} data-strongest={seat === strongest}>
              {power[seat]}
            </b>
          ))}
        </span>
      )}
      <span
        key={`${dominator} ${settled}`}
        className={styles.verdict}
        style={dominator === null ? undefined : sideStyle(factionOf(dominator))}
        role="img"
        aria-label={(settled ? text.scored : text.wouldScore)(scorer)}
        data-part={`outlook-${location.id}`}
        data-held={dominator !== null}
      >
        <Crown size="1.1em" />
        {dominator === null ? '–' : <FactionEmblem faction={factionOf(dominator)} />}
      </span>
    </div>
  );
}
