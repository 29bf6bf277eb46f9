import { Crown } from 'lucide-react';
import type { CSSProperties } from 'react';
import { MOST_INFLUENCE } from '../../../rules/power-play/locations';
import type { Location } from '../../../rules/power-play/state';
import { playText } from '../../text/power-play';
import { FactionEmblem } from '../cards/FactionEmblem';
import { InfluenceIcon, PowerIcon } from '../cards/icons';
import { usePlaying } from '../plan/use-playing';
import { sideStyle } from '../cards/sides';
import type { Prospect } from './prospects';
import styles from './Standing.module.css';

const text = playText.location;
const SPACES = Array.from({ length: MOST_INFLUENCE }, (_, space) => space + 1);

interface StandingProps {
  readonly location: Location;
  readonly prospect: Prospect;
}

/** Each marker stands on its space. An outline shows where the round's end would move it. */
function Track({ location: { id, influence }, prospect }: StandingProps) {
  const { view, seats } = usePlaying();
  const markers = view.players.flatMap(({ faction }, seat) => {
    const [held, due] = [influence[seat]!, prospect.influence[seat]!];
    return [
      ...(held > 0 ? [{ key: faction, faction, space: held, isDue: false }] : []),
      ...(due > held ? [{ key: `${faction} due`, faction, space: due, isDue: true }] : []),
    ];
  });
  return (
    <div
      className={styles.track}
      role="img"
      aria-label={text.influence(seats, influence)}
      data-part={`track-${id}`}
    >
      <InfluenceIcon />
      <div className={styles.spaces}>
        {SPACES.map((space) => (
          <i key={space}>{space}</i>
        ))}
        {markers.map((marker) => {
          const { key, faction, space, isDue } = marker;
          const crowd = markers.filter((other) => other.space === space);
          const aside = crowd.indexOf(marker) - (crowd.length - 1) / 2;
          const style = {
            ...sideStyle(faction),
            '--space': space,
            '--aside': aside,
            '--crowd': crowd.length,
          };
          return (
            <span
              key={key}
              className={styles.marker}
              style={style as CSSProperties}
              data-due={isDue}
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
  const { view, seats } = usePlaying();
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
