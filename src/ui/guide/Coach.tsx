import type { ReactNode } from 'react';
import styles from './Coach.module.css';
import { guideText } from './words/guide';

interface CoachProps {
  readonly badge?: ReactNode;
  readonly title: string;
  readonly text: string;
  /** Follows the text, for a screen reader alone. */
  readonly aside?: string;
  /** Its buttons. */
  readonly children: ReactNode;
}

/** The band under the table. A screen reader hears each new card in it. */
export function Coach({ badge, title, text, aside, children }: CoachProps) {
  return (
    <aside className={styles.coach} aria-label={guideText.coach}>
      <div className={styles.badge}>{badge}</div>
      <div className={styles.words} aria-live="polite" aria-atomic>
        <h2 key={title}>{title}</h2> <p key={text}>{text}</p>{' '}
        <span className="visually-hidden">{aside}</span>
      </div>
      <div className={styles.buttons}>{children}</div>
    </aside>
  );
}
