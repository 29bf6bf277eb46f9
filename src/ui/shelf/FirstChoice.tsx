import type { Seat } from '../../rules/core/contract';
import type { NamedSeat } from '../kit/seats';
import styles from './SetUp.module.css';
import { setUpText as text } from './words/set-up';

interface FirstChoiceProps {
  readonly seats: readonly NamedSeat[];
  /** `null` draws lots. */
  readonly first: Seat | null;
  readonly onChange: (first: Seat | null) => void;
}

export function FirstChoice({ seats, first, onChange }: FirstChoiceProps) {
  return (
    <label className={styles.seat}>
      <span className={styles.person}>{text.first}</span>
      <select
        value={first ?? ''}
        onChange={({ target }) => onChange(target.value === '' ? null : Number(target.value))}
      >
        <option value="">{text.byLot}</option>
        {seats.map(({ seat, name }) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
