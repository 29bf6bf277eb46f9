import { Shield } from 'lucide-react';
import styles from './RivalNote.module.css';

export interface RivalProfile {
  /** The address of a square picture. */
  readonly portrait: string;
  /** What the rival does, and how to beat that: a line each. */
  readonly habit: string;
  readonly counter: string;
}

export function RivalNote({ name, portrait, habit, counter }: RivalProfile & { name?: string }) {
  return (
    <div className={styles.note}>
      <img src={portrait} alt="" />
      <div>
        {name && <strong>{name}</strong>}
        <p>{habit}</p>
        <p className={styles.counter}>
          <Shield size="1.1em" aria-hidden /> {counter}
        </p>
      </div>
    </div>
  );
}
