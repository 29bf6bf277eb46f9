import { FlaskConical, X } from 'lucide-react';
import type { SubmitEvent } from 'react';
import { Button } from '../../../kit/Button';
import { SelectField } from '../../controls/Field';
import { PresetField } from '../../controls/PresetField';
import { SeedField } from '../../controls/SeedField';
import styles from '../../sheets.module.css';
import { HandField } from '../HandField';
import { useLab, useLabState } from '../lab';
import { labText } from '../words/lab';

const text = labText.trials;

const TOWER_COUNTS = [10, 50, 100, 200, 500, 1000, 2000];

interface TrialFormProps {
  readonly running: boolean;
  readonly onRun: () => void;
  readonly onCancel: () => void;
}

export function TrialForm({ running, onRun, onCancel }: TrialFormProps) {
  const { store } = useLab();
  const { towers, seed, rival, saved, shape } = useLabState();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (running) onCancel();
    else onRun();
  }

  return (
    <form className={styles.group} onSubmit={submit}>
      <div className={styles.row}>
        <HandField />
        <SelectField
          label={text.towers}
          value={towers}
          onChange={({ target }) => store.setState({ towers: Number(target.value) })}
        >
          {TOWER_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
        <SeedField
          label={text.seed}
          value={seed}
          onChange={(typed) => store.setState({ seed: typed })}
        />
      </div>
      <div className={styles.row}>
        <PresetField
          label={text.rival}
          shape={shape}
          own={saved.map(({ preset }) => preset)}
          none={text.noRival}
          value={rival}
          onChange={(preset) => store.setState({ rival: preset })}
        />
        <Button
          type="submit"
          tone={running ? 'plain' : 'primary'}
          icon={running ? X : FlaskConical}
          formNoValidate={running}
        >
          {running ? labText.cancel : text.run}
        </Button>
      </div>
    </form>
  );
}
