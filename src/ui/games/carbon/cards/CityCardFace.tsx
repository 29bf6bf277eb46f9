import clsx from 'clsx';
import type { CityCard } from '../../../../rules/carbon/cards';
import { CardStock, Picture } from '../../../kit/Card';
import { cardText } from '../words/cards';
import styles from './CityCardFace.module.css';
import { EnergyIcon, StarIcon } from './icons';
import { cityPicture, litCityPicture } from './pictures';

/** A longer name, from somebody's own deck, is printed smaller. */
const ROOMY_NAME = 20;

interface Props {
  readonly city: CityCard;
  /** What it demands this turn, if an event has changed that. */
  readonly demand?: number;
  readonly lit?: boolean;
}

export function CityCardFace({ city, demand = city.demand, lit = false }: Props) {
  const name = cardText.cityName(city);
  const lowered = demand < city.demand;
  return (
    <CardStock
      label={cardText.describeCity(city, demand)}
      className={clsx(styles.face, lit && styles.lit)}
    >
      <span className={styles.scene}>
        <Picture src={cityPicture(city)} />
        {lit && <Picture src={litCityPicture(city)} className={styles.lights} />}
        <span className={styles.stars}>
          {city.stars}
          <StarIcon />
        </span>
      </span>
      <span className={clsx(styles.demand, lowered && styles.lowered)}>
        <span>
          {demand}
          <EnergyIcon />
        </span>
        {lowered && <s className={styles.printed}>{city.demand}</s>}
      </span>
      <span className={styles.name} data-long={name.length > ROOMY_NAME} dir="auto">
        <span>{name}</span>
      </span>
    </CardStock>
  );
}
