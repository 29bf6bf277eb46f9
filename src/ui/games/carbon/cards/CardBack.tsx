import { CardStock, Picture } from '../../../kit/Card';
import { cardText } from '../words/cards';
import styles from './CardBack.module.css';
import { SourceIcon } from './icons';
import { backPicture, cityBackPicture } from './pictures';

/** The back of an action card, with what each solar and wind plant makes while it tops the deck. */
export function CardBack({ weather }: { readonly weather: number }) {
  return (
    <CardStock label={cardText.describeBack(weather)} className={styles.back}>
      <Picture src={backPicture(weather)} />
      <span className={styles.weather}>
        <SourceIcon source="solar" />
        {weather}
        <SourceIcon source="wind" />
      </span>
    </CardStock>
  );
}

export function CityCardBack() {
  return (
    <CardStock label={cardText.cityDeck} className={styles.back}>
      <Picture src={cityBackPicture()} />
      <span className={styles.caption}>{cardText.cityDeck}</span>
    </CardStock>
  );
}
