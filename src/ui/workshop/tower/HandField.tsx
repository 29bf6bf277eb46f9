import { HAND_LEVELS, type HandLevel } from '../../../hands/hand';
import { SelectField } from '../controls/Field';
import { workshopText } from '../words/workshop';
import { useLabState, useLab } from './lab';
import { labText as text } from './words/lab';

/** The simulated hand that is watched, runs the trials and is tuned for. */
export function HandField() {
  const { store } = useLab();
  const { hand } = useLabState();
  return (
    <SelectField
      label={text.trials.hand}
      value={hand}
      onChange={({ target }) => store.setState({ hand: target.value as HandLevel })}
    >
      {HAND_LEVELS.map((level) => (
        <option key={level} value={level}>
          {workshopText.hands[level]}
        </option>
      ))}
    </SelectField>
  );
}
