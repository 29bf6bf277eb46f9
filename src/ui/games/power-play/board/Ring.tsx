import { locationsTouched } from '../../../../games/power-play/round-end-steps';
import { PLACES } from '../flights/places';
import { usePlayTable } from '../table/use-play-table';
import { playText } from '../words/table';
import { LocationTile } from './LocationTile';
import styles from './Ring.module.css';

/** The locations, clockwise along the cable that joins each to the two that are adjacent. */
export function Ring() {
  const { view, log, seats, prospects } = usePlayTable();
  const { locations, round, leader } = view;
  const touched = locationsTouched(log);
  return (
    <div className={styles.ring} data-locations={locations.length}>
      {locations.map((location, index) => (
        <LocationTile
          key={location.id}
          location={location}
          prospect={prospects[index]!}
          touched={touched.includes(location.id)}
        />
      ))}
      <div className={styles.middle} data-place={PLACES.middle} aria-hidden>
        {round > 0 && (
          <p key={round} className={styles.banner}>
            <b>{playText.players.round(round)}</b>
            {playText.players.leads(seats[leader]!)}
          </p>
        )}
      </div>
    </div>
  );
}
