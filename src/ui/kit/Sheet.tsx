import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './Sheet.module.css';

/** A piece of printed card, lifted off the table. */
export function Sheet({ className, ...rest }: ComponentProps<'section'>) {
  return <section className={clsx(styles.sheet, className)} {...rest} />;
}
