import type { ComponentProps } from 'react';
import { plantNumbered, type PlantNumber } from '../../../../rules/power-grid/plants';
import { pictureOf } from '../pictures';
import { gridText as text } from '../words/table';
import { FuelIcon } from './icons';
import styles from './PlantCard.module.css';

interface PlantButtonProps extends ComponentProps<'button'> {
  readonly number: PlantNumber;
  /** A word or two, pinned over the picture. */
  readonly tag?: string | undefined;
}

/** It answers even when it cannot be picked, so that it can say why. */
export function PlantButton({ number, tag, ...rest }: PlantButtonProps) {
  return (
    <button type="button" className={styles.plant} data-part={`plant-${number}`} {...rest}>
      <PlantCard number={number} />
      {tag && <span className={styles.tag}>{tag}</span>}
    </button>
  );
}

/** As wide as its box, and square unless it is given a `--card-height`. */
export function PlantCard({ number }: { readonly number: PlantNumber }) {
  const plant = plantNumbered(number);
  const { kind, burns, powers } = plant;
  return (
    <span className={styles.card} role="img" aria-label={text.plant(plant)} data-kind={kind}>
      <span className={styles.print}>
        <img src={pictureOf(plant)} alt="" draggable={false} />
        <b className={styles.number}>{number}</b>
        <span className={styles.works}>
          <span className={styles.fuel}>
            {Array.from({ length: Math.max(1, burns) }, (_, token) => (
              <FuelIcon key={token} kind={kind} />
            ))}
          </span>
          <b className={styles.house}>{powers}</b>
        </span>
      </span>
    </span>
  );
}

/** A plant at the size of a line of text. */
export function PlantChip({ number }: { readonly number: PlantNumber }) {
  const plant = plantNumbered(number);
  return (
    <span className={styles.chip} role="img" aria-label={text.plant(plant)} data-kind={plant.kind}>
      <FuelIcon kind={plant.kind} />
      {number}
      <b className={styles.house}>{plant.powers}</b>
    </span>
  );
}

export function StepThreeCard() {
  return (
    <span className={styles.card}>
      <span className={styles.stepThree}>{text.progress.step(3)}</span>
    </span>
  );
}
