import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { EnergySource } from '../../../../rules/carbon/cards';
import styles from '../../../kit/card-stock.module.css';
import '../../../kit/theme/energy.css';

interface Props {
  /** All that the card says, for those who cannot see it. */
  readonly label: string;
  readonly className: string | undefined;
  readonly source?: EnergySource;
  readonly children: ReactNode;
}

/** A blank card, 5 by 7, as wide as its parent. What is printed on it is measured in `cqw`. */
export function CardStock({ label, className, source, children }: Props) {
  return (
    <span className={styles.card} role="img" aria-label={label} data-source={source}>
      <span className={clsx(styles.print, className)}>{children}</span>
    </span>
  );
}
