import { useState } from 'react';
import { checkPreset } from '../../../../files/preset-file';
import type { Shape } from '../../../../physics/block';
import type { Preset } from '../../../../physics/preset';
import { PRESET_NAMES, PRESETS } from '../../../../physics/presets';
import { Button } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { ImportButton } from '../../../kit/ImportButton';
import { isSamePreset } from '../../../kit/preset-names';
import { shellText } from '../../../kit/words/shell';
import { Alert } from '../../controls/Status';
import sheets from '../../sheets.module.css';
import { openPreset, shapeMeantBy, storePresets } from '../editing';
import { useLabState, useLab } from '../lab';
import { labText } from '../words/lab';
import { DraftList } from './DraftList';
import styles from './presets.module.css';
import { SavedRow } from './SavedRow';
import { titlesOf } from './titles';

const text = labText.presets;

export function ListDialog({ onClose }: { readonly onClose: () => void }) {
  const { store } = useLab();
  const { preset, saved } = useLabState();
  const [problem, setProblem] = useState<string | null>(null);
  const titles = titlesOf(saved);

  function open(chosen: Preset, shape?: Shape) {
    openPreset(store, chosen, shape);
    onClose();
  }

  async function save(change: Promise<void>): Promise<boolean> {
    const stored = await storePresets(store, change);
    setProblem(stored ? null : text.refused);
    return stored;
  }

  return (
    <Dialog title={text.title} wide onClose={onClose}>
      <div className={styles.columns}>
        <section className={styles.list}>
          <h3>{text.builtIn}</h3>
          {PRESET_NAMES.map((name) => (
            <Button
              key={name}
              className={styles.open}
              aria-current={isSamePreset(preset, PRESETS[name])}
              onClick={() => open(PRESETS[name])}
            >
              {shellText.presets[name].name} <small>{shellText.presets[name].about}</small>
            </Button>
          ))}
        </section>
        <section className={styles.list}>
          <h3>{text.yours}</h3>
          {saved.length === 0 && <p className={sheets.about}>{text.none}</p>}
          <ul className={styles.list}>
            {saved.map((entry) => (
              <SavedRow
                key={entry.id}
                entry={entry}
                title={titles.get(entry) ?? text.damaged}
                onOpen={open}
                onStore={save}
              />
            ))}
          </ul>
          <DraftList onOpen={open} />
          {problem && <Alert>{problem}</Alert>}
          <ImportButton
            kind="preset"
            onRead={(file) => {
              const imported = checkPreset(file);
              open(imported, shapeMeantBy(imported));
            }}
            onFault={(file, cause) => setProblem(text.badFile(file, cause))}
          >
            {text.import}
          </ImportButton>
        </section>
      </div>
    </Dialog>
  );
}
