import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly tone?: 'primary' | 'plain' | 'danger';
  readonly icon?: LucideIcon;
}

export function Button({ tone = 'plain', icon: Icon, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={clsx(styles.button, styles[tone], className)} {...rest}>
      {Icon && <Icon size="1.2em" aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { label: string }) {
  return (
    <Button aria-label={label} title={label} className={clsx(styles.round, className)} {...rest} />
  );
}

export function ButtonRow({ className, ...rest }: ComponentProps<'div'>) {
  return <div className={clsx(styles.row, className)} {...rest} />;
}
