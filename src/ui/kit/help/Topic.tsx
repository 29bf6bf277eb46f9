import type { ReactNode } from 'react';
import { helpText } from '../words/help';
import styles from './Topic.module.css';

export interface TopicText {
  readonly title: string;
  readonly paragraphs?: readonly string[];
  readonly points?: readonly string[];
  /** How we play where the printed rules are silent. Each is labelled as a ruling. */
  readonly rulings?: readonly string[];
  /** What we add to the printed rules, or change in them. Each is labelled as a house rule. */
  readonly houseRules?: readonly string[];
}

interface TopicProps extends TopicText {
  /** Goes beside the words, or above them where there is no room. */
  readonly picture?: ReactNode;
  /** Goes under them. */
  readonly children?: ReactNode;
}

interface LabelledProps {
  readonly label: keyof typeof helpText.labels;
  readonly points?: readonly string[];
}

function Labelled({ label, points = [] }: LabelledProps) {
  if (points.length === 0) return null;
  return (
    <ul className={styles.labelled}>
      {points.map((point) => (
        <li key={point}>
          <b className={styles[label]}>{helpText.labels[label]}</b> {point}
        </li>
      ))}
    </ul>
  );
}

/** One heading of the rules, and all that belongs to it. */
export function Topic(props: TopicProps) {
  const { title, paragraphs = [], points, rulings, houseRules, picture, children } = props;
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
        <Labelled label="ruling" points={rulings} />
        <Labelled label="houseRule" points={houseRules} />
        {children}
      </div>
      {picture && <div className={styles.picture}>{picture}</div>}
    </section>
  );
}
