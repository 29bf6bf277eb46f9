import { ArrowRight, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './Strip.module.css';

/** A row of small pictures that reads like a sum. */
export function Strip({ children }: { readonly children: ReactNode }) {
  return <div className={styles.strip}>{children}</div>;
}

interface FrameProps {
  readonly caption: string;
  readonly children: ReactNode;
}

export function Frame({ caption, children }: FrameProps) {
  return (
    <figure className={styles.frame}>
      <div>{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export const And = () => <Plus className={styles.sign} aria-hidden />;

export const Gives = () => <ArrowRight className={styles.sign} aria-hidden />;
