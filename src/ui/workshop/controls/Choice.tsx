import { useId, type ReactNode } from 'react';
import segment from '../../kit/segment.module.css';
import styles from './controls.module.css';

interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly choices: readonly T[];
  readonly names: Readonly<Record<T, ReactNode>>;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** One of a few, all in view. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const { label, choices, names, value, onChange } = props;
  const group = useId();
  return (
    <div className={styles.choice} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            className={segment.radio}
            name={group}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {names[choice]}
        </label>
      ))}
    </div>
  );
}
