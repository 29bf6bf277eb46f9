import { useId } from 'react';
import type { Range } from '../../../physics/setting-ranges';
import styles from './controls.module.css';

interface SliderWording {
  readonly name: string;
  readonly about: string;
  /** A value with its unit, and the bare figure for the ends of the range. */
  readonly value: (value: number) => string;
  readonly end: (value: number) => string;
}

interface SliderProps {
  readonly wording: SliderWording;
  readonly range: Range;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

export function Slider({ wording, range, value, onChange }: SliderProps) {
  const id = useId();
  return (
    <div className={styles.setting}>
      <div className={styles.heading}>
        <label htmlFor={id}>{wording.name}</label>
        <span aria-hidden>{wording.value(value)}</span>
      </div>
      <p id={`${id}-about`}>{wording.about}</p>
      <div className={styles.track}>
        <span aria-hidden>{wording.end(range.least)}</span>
        <input
          id={id}
          type="range"
          min={range.least}
          max={range.most}
          step={range.step}
          value={value}
          aria-valuetext={wording.value(value)}
          aria-describedby={`${id}-about`}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
        <span aria-hidden>{wording.end(range.most)}</span>
      </div>
    </div>
  );
}
