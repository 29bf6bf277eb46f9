import { FlaskConical, X } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { LARGEST_SEED, readWholeNumber } from '../../../files/choices';
import { Button } from '../../kit/Button';
import { InputField, SelectField } from '../controls/Field';
import { HandField } from '../controls/HandField';
import { useDesk, useLab } from '../lab';
import styles from '../sheets.module.css';
import { labText } from '../words/lab';
import { RivalField } from './RivalField';

const text = labText.trials;

const TOWER_COUNTS = [10, 50, 100, 200, 500, 1000, 2000];

function seedIn(typed: string): number | null {
  try {
    return readWholeNumber(typed, 0, LARGEST_SEED);
  } catch {
    return null;
  }
}

interface TrialFormProps {
  readonly running: boolean;
  readonly onRun: () => void;
  readonly onCancel: () => void;
}

export function TrialForm({ running, onRun, onCancel }: TrialFormProps) {
  const { desk } = useLab();
  const { towers, seed } = useDesk();
  const [typed, setTyped] = useState(String(seed));
  const badSeed = seedIn(typed) === null;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (running) onCancel();
    else if (!badSeed) onRun();
  }

  return (
    <form className={styles.group} onSubmit={submit}>
      <div className={styles.row}>
        <HandField />
        <SelectField
          label={text.towers}
          value={towers}
          onChange={({ target }) => desk.setState({ towers: Number(target.value) })}
        >
          {TOWER_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
        <InputField
          label={text.seed}
          inputMode="numeric"
          value={typed}
          aria-invalid={badSeed}
          onChange={({ target }) => {
            setTyped(target.value);
            desk.setState({ seed: seedIn(target.value) ?? seed });
          }}
        />
      </div>
      {badSeed && (
        <p className={styles.callout} role="alert">
          {text.badSeed(LARGEST_SEED)}
        </p>
      )}
      <div className={styles.row}>
        <RivalField />
        <Button
          type="submit"
          tone={running ? 'plain' : 'primary'}
          icon={running ? X : FlaskConical}
          aria-disabled={badSeed && !running}
        >
          {running ? labText.cancel : text.run}
        </Button>
      </div>
    </form>
  );
}
