import type { ReactNode } from 'react';
import styles from './Topic.module.css';

export interface TopicText {
  readonly title: string;
  readonly paragraphs?: readonly string[];
  readonly points?: readonly string[];
}

interface TopicProps extends TopicText {
  /** Goes beside the words, or above them where there is no room. */
  readonly picture?: ReactNode;
  /** Goes under them. */
  readonly children?: ReactNode;
}

/** One heading of the rules, and all that belongs to it. */
export function Topic({ title, paragraphs = [], points, picture, children }: TopicProps) {
  return (
    <section className={styles.topic}>
      <div className={styles.words}>
        <h3>{title}</h3>
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {points && (
          <ul className={styles.points}>
            {points.map((point) => (
              <li key={point}>{point}</li>
            ))}
          </ul>
        )}
        {children}
      </div>
      {picture && <div className={styles.picture}>{picture}</div>}
    </section>
  );
}
