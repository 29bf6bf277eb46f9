import { useLookingBack } from './looking-back';
import styles from './ReviewScreen.module.css';
import { reviewText } from './words/review';

const MOST_LINES = 3;

/** What happened in one step. */
export function Caption() {
  const { replay, screen, seats, step } = useLookingBack();
  const text = reviewText.replay;
  const stacker = replay.stackerAt(step);
  const lines = replay.eventsOf(step).flatMap((event) => screen.describe(event, seats) ?? []);
  const main = lines.filter(({ tone }) => tone !== 'detail' && tone !== 'heading');
  const told =
    main.length === 0 && stacker !== null
      ? [text.stacked(seats[stacker]!.name)]
      : (main.length > 0 ? main : lines).slice(0, MOST_LINES).map((line) => line.text);
  return (
    <output className={styles.caption}>
      <strong>{text.position(step, replay.lastStep)}</strong>
      {told.map((line, index) => (
        <span key={index}>{line}</span>
      ))}
    </output>
  );
}
