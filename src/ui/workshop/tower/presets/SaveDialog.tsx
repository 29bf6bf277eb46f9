import { Download } from 'lucide-react';
import { useState } from 'react';
import { presetFileOf } from '../../../../files/preset-file';
import { LONGEST_NAME } from '../../../../input/schema';
import { dropDraft } from '../../../../storage/lab-work';
import { writePreset } from '../../../../storage/saved-presets';
import { Button, ButtonRow } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { downloadJson } from '../../../kit/download';
import { builtInName, freeName, titleOf } from '../../../kit/preset-names';
import { NameField } from '../../controls/Field';
import { Alert } from '../../controls/Status';
import styles from '../../sheets.module.css';
import { storePresets } from '../editing';
import { useLabState, useLab } from '../lab';
import { labText } from '../words/lab';

const text = labText.save;

/** Enter never overwrites: replacing a saved preset takes its own button. */
export function SaveDialog({ onClose }: { readonly onClose: () => void }) {
  const { store } = useLab();
  const { preset, saved } = useLabState();
  const [typed, setTyped] = useState(
    builtInName(preset) ? labText.presets.ownVersionOf(titleOf(preset)) : preset.name,
  );
  const [refused, setRefused] = useState(false);
  const name = typed.trim();
  const namesake = saved.find((entry) => entry.preset?.name === name);

  async function save(as: string, id?: string) {
    const named = { ...preset, name: as };
    if (!(await storePresets(store, writePreset(named, id)))) return setRefused(true);
    dropDraft(preset);
    store.setState({ preset: named });
    onClose();
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <form
        className={styles.group}
        onSubmit={(event) => {
          event.preventDefault();
          void save(freeName(name, saved));
        }}
      >
        <NameField
          label={text.name}
          maxLength={LONGEST_NAME}
          value={typed}
          onType={setTyped}
          onFocus={({ target }) => target.select()}
          data-autofocus
        />
        <p className={styles.about}>{namesake ? text.taken(freeName(name, saved)) : text.about}</p>
        {refused && <Alert>{text.refused}</Alert>}
        <ButtonRow>
          {refused && (
            <Button
              icon={Download}
              onClick={() => downloadJson(name, presetFileOf({ ...preset, name }))}
            >
              {labText.share.download}
            </Button>
          )}
          {namesake && <Button onClick={() => void save(name, namesake.id)}>{text.replace}</Button>}
          <Button type="submit" tone="primary">
            {namesake ? text.keepBoth : text.button}
          </Button>
        </ButtonRow>
      </form>
    </Dialog>
  );
}
