import { Suspense, useState, type ReactNode } from 'react';
import styles from './own-files.module.css';

interface FileFoldProps {
  readonly title: string;
  /** The name of the one that is chosen. */
  readonly chosen: string;
  readonly children: ReactNode;
}

/** Folded away, with nothing loaded, as most tables use what is built in. */
export function FileFold({ title, chosen, children }: FileFoldProps) {
  const [opened, setOpened] = useState(false);
  return (
    <details className={styles.choice} onToggle={() => setOpened(true)}>
      <summary>
        {title}{' '}
        <small>
          <bdi>{chosen}</bdi>
        </small>
      </summary>
      <Suspense>{opened && children}</Suspense>
    </details>
  );
}
