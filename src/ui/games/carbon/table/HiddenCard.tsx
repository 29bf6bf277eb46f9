import { CardStock } from '../../../kit/Card';
import { EnergyIcon } from '../cards/icons';
import { tableText } from '../words/table';
import styles from './HiddenCard.module.css';

/** A card in someone else's hand. Unlike a true back, it shows no weather. */
export function HiddenCard() {
  return (
    <CardStock label={tableText.hiddenCard} className={styles.back}>
      <EnergyIcon />
    </CardStock>
  );
}
