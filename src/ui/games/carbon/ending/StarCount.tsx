import type { CSSProperties } from 'react';
import { totalStars } from '../../../../rules/carbon/cards';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { CountProps } from '../../../kit/game-screen';
import { SeatBadge } from '../../../kit/SeatBadge';
import { CityCardBack } from '../cards/CardBack';
import { CityCardFace } from '../cards/CityCardFace';
import { StarIcon } from '../cards/icons';
import { storyText as text } from '../words/story';
import styles from './StarCount.module.css';
import { turningOrder } from './turning-order';

/** More of one seat's cities than this go on to a second line. */
const MOST_COLUMNS = 10;

interface StarCountProps extends CountProps<CarbonTypes> {
  /** The cities were never secret, so they only light up. */
  readonly faceUp: boolean;
}

/** Each seat's cities, of which the first `shown` have been turned over, lit and counted. */
export function StarCount({ view, result, seats, shown, counting, faceUp }: StarCountProps) {
  const order = turningOrder(view.players.map(({ cities }) => cities ?? []));
  const counted = new Set(order.slice(0, shown).map(({ city }) => city));
  const longest = Math.max(1, ...view.players.map(({ cityCount }) => cityCount));
  const size = { '--seats': seats.length, '--columns': Math.min(longest, MOST_COLUMNS) };
  return (
    <ul className={styles.count} style={size as CSSProperties}>
      {seats.map(({ seat, name }) => {
        const cities = order.filter((turning) => turning.seat === seat).map(({ city }) => city);
        const stars = totalStars(cities.filter((city) => counted.has(city)));
        return (
          <li key={seat} data-won={!counting && result.winners.includes(seat)}>
            <span className={styles.player}>
              <SeatBadge seat={seat} /> {name}
            </span>
            <span
              className={styles.cities}
              role="img"
              aria-label={text.holding(result.scores[seat]!, cities)}
            >
              {cities.map((city) => (
                <span key={city.id} className={styles.city} data-counted={counted.has(city)}>
                  <CityCardFace city={city} lit={counted.has(city)} />
                  {!faceUp && (
                    <span className={styles.back}>
                      <CityCardBack />
                    </span>
                  )}
                </span>
              ))}
            </span>
            <span key={stars} className={styles.stars} aria-hidden>
              {stars} <StarIcon />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
