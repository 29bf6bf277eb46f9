import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './Card.module.css';

interface CardStockProps extends ComponentProps<'span'> {
  /** All that the card says, for those who cannot see it. */
  readonly label: string;
}

/** A blank card, 5 by 7, as wide as its parent. What is printed on it is measured in `cqw`. */
export function CardStock({ label, id, className, ...print }: CardStockProps) {
  return (
    <span id={id} className={styles.card} role="img" aria-label={label}>
      <span className={clsx(styles.print, className)} {...print} />
    </span>
  );
}

interface PictureProps {
  readonly src: string | undefined;
  readonly className?: string;
}

/** An illustration, cropped to fill its positioned parent. */
export function Picture({ src, className }: PictureProps) {
  return <img className={clsx(styles.picture, className)} src={src} alt="" draggable={false} />;
}
