import type { ReactNode } from 'react';
import sheets from '../sheets.module.css';
import styles from './controls.module.css';

interface MoreProps {
  readonly title: string;
  /** What is chosen inside, in a few words. */
  readonly gist?: string;
  readonly children: ReactNode;
}

/** What most people can do without, one step further in. */
export function More({ title, gist, children }: MoreProps) {
  return (
    <details
      className={styles.more}
      // A field that holds its form back has to be seen.
      onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}
    >
      <summary>
        {title} {gist && <small>{gist}</small>}
      </summary>
      <div className={sheets.group}>{children}</div>
    </details>
  );
}
