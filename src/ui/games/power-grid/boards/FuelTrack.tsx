import type { CSSProperties } from 'react';
import type { Fuel } from '../../../../rules/power-grid/fuel';
import { SLOTS } from '../../../../rules/power-grid/fuel-market';
import { Money } from '../cards/amounts';
import { FuelIcon } from '../cards/icons';
import { gridText } from '../words/table';
import styles from './FuelMarket.module.css';

const text = gridText.fuelMarket;

interface TrackProps {
  readonly fuel: Fuel;
  /** The tokens on sale, not counting any that are in the basket. */
  readonly left: number;
  readonly refill: number;
}

/** One fuel: what its next token costs, how soon that price rises, and how many are left. */
export function FuelTrack({ fuel, left, refill }: TrackProps) {
  const prices = SLOTS[fuel].slice(SLOTS[fuel].length - left);
  const [price] = prices;
  const dearer = prices.filter((each) => each !== price);

  return (
    <p className={styles.track} style={{ '--stock': left / SLOTS[fuel].length } as CSSProperties}>
      <FuelIcon kind={fuel} />
      <b className={styles.name}>{gridText.fuels[fuel]}</b>
      <span className={styles.price}>{price === undefined ? '–' : <Money amount={price} />}</span>
      <small className={styles.rise}>
        {left > 0 ? text.atPrice(left - dearer.length, dearer[0]) : text.soldOut}
      </small>
      <b className={styles.left}>{text.left(left)}</b>
      <small className={styles.refill}>{text.refill(refill)}</small>
    </p>
  );
}
