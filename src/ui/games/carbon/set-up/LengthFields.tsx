import { useId } from 'react';
import { useStore } from 'zustand';
import type { VariantChoices } from '../../../../games/carbon/entry';
import { measuredPace } from '../../../../storage/pace';
import { setUps } from '../../../../storage/set-ups';
import { settings } from '../../../../storage/settings';
import type { FieldsProps } from '../../../kit/box';
import { lengthText as text } from '../words/length';
import styles from './LengthFields.module.css';
import { minutesFor } from './minutes';

/** The printed game or the quick one, each with the minutes that it would take at this table. */
export function LengthFields({ seats, choices, file, onChange }: FieldsProps<VariantChoices>) {
  const { game } = file;
  const group = useId();
  const { games: measured } = useStore(measuredPace);
  const { speed } = useStore(settings);
  const { openHands } = useStore(setUps[game]);
  const people = seats.filter(({ player }) => player === 'human').length;
  const players = { people, bots: seats.length - people, speed };
  const curtain = people > 1 && !openHands;

  return (
    <fieldset className={styles.length}>
      <legend>{text.title}</legend>
      {[false, true].map((quick) => {
        const { name, about } = quick ? text.quick : text.full;
        return (
          <label key={name} className={styles.option}>
            <input
              type="radio"
              name={group}
              checked={quick === Boolean(choices.quick)}
              onChange={() => onChange({ ...choices, quick })}
            />
            <span>
              {name}
              {text.minutes(minutesFor({ game, quick, curtain }, players, measured))}
            </span>{' '}
            <small>{about}</small>
          </label>
        );
      })}
      <small>
        {measured.length > 0 ? text.measured(measured.length) : text.estimated}
        {file.chosen && text.ownDeck}
      </small>
    </fieldset>
  );
}
