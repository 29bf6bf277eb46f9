import { FlaskConical, X } from 'lucide-react';
import { useState, type SubmitEvent } from 'react';
import { makePresetCode } from '../../../../files/preset-link';
import { LARGEST_SEED, readWholeNumber } from '../../../../input/typed-values';
import { PRESET_NAMES, PRESETS } from '../../../../physics/presets';
import { Button } from '../../../kit/Button';
import { titleOf } from '../../../kit/preset-names';
import { tellApart } from '../../../kit/tell-apart';
import { InputField, SelectField } from '../../controls/Field';
import { Alert } from '../../controls/Status';
import styles from '../../sheets.module.css';
import { HandField } from '../HandField';
import { useLab, useLabState } from '../lab';
import { labText } from '../words/lab';

const text = labText.trials;

const TOWER_COUNTS = [10, 50, 100, 200, 500, 1000, 2000];

function seedIn(typed: string): number | null {
  try {
    return readWholeNumber(typed, 0, LARGEST_SEED);
  } catch {
    return null;
  }
}

/** The preset to put beside the open one. */
function RivalField() {
  const { store } = useLab();
  const { rival, saved, shape } = useLabState();
  // The chosen one stays on offer even if it has since been renamed or deleted.
  const known = [
    ...PRESET_NAMES.map((name) => PRESETS[name]),
    ...saved.map((s) => s.preset),
    rival,
  ];
  const rivals = new Map(
    known.flatMap((preset) => (preset?.[shape] ? [[makePresetCode(preset), preset] as const] : [])),
  );
  const titles = tellApart([...rivals.values()].map(titleOf));
  return (
    <SelectField
      label={text.rival}
      value={rival?.[shape] ? makePresetCode(rival) : ''}
      onChange={({ target }) => store.setState({ rival: rivals.get(target.value) ?? null })}
    >
      <option value="">{text.noRival}</option>
      {[...rivals.keys()].map((code, row) => (
        <option key={code} value={code}>
          {titles[row]}
        </option>
      ))}
    </SelectField>
  );
}

interface TrialFormProps {
  readonly running: boolean;
  readonly onRun: () => void;
  readonly onCancel: () => void;
}

export function TrialForm({ running, onRun, onCancel }: TrialFormProps) {
  const { store } = useLab();
  const { towers, seed } = useLabState();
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
          onChange={({ target }) => store.setState({ towers: Number(target.value) })}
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
            store.setState({ seed: seedIn(target.value) ?? seed });
          }}
        />
      </div>
      {badSeed && <Alert>{text.badSeed(LARGEST_SEED)}</Alert>}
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
