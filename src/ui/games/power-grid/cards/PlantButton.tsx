import type { ComponentProps } from 'react';
import type { PlantNumber } from '../../../../rules/power-grid/plants';
import styles from './PlantButton.module.css';
import { PlantCard } from './PlantCard';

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
