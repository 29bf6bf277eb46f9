import type { EnergySource } from '../../../../rules/carbon/cards';
import { Picture } from '../../../kit/Card';
import { cardText } from '../words/cards';
import { SourceIcon } from './icons';
import { plantPicture } from './pictures';
import styles from './PlantToken.module.css';

interface Props {
  readonly source: EnergySource;
  readonly count: number;
}

/** A seat's built plants of one source: a square tile, as wide as its parent. */
export function PlantToken({ source, count }: Props) {
  return (
    <span
      className={styles.token}
      role="img"
      aria-label={cardText.describePlants(source, count)}
      data-source={source}
    >
      <span className={styles.tile}>
        <span className={styles.scene}>
          <Picture src={plantPicture(source)} />
        </span>
        <span className={styles.tally}>
          <SourceIcon source={source} />×{count}
        </span>
      </span>
    </span>
  );
}
