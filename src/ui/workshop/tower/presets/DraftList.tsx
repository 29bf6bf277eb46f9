import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { parsePresetCode } from '../../../../files/preset-link';
import type { Shape } from '../../../../physics/block';
import type { Preset } from '../../../../physics/preset';
import { dropDraft, labWork } from '../../../../storage/lab-work';
import { Button, IconButton } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { isSamePreset, titleOf } from '../../../kit/preset-names';
import { tellApart } from '../../../kit/tell-apart';
import { useLabState } from '../lab';
import { labText } from '../words/lab';
import { labSettingsText } from '../words/settings';
import styles from './presets.module.css';

const text = labText.presets;

/** The presets that were changed or imported and never saved, but for the open one. */
export function DraftList({ onOpen }: { readonly onOpen: (preset: Preset, shape: Shape) => void }) {
  const current = useLabState().preset;
  const drafts = useStore(labWork)
    .drafts.map((draft) => ({ ...draft, preset: parsePresetCode(draft.code) }))
    .filter(({ preset }) => !isSamePreset(preset, current));
  const [discarding, setDiscarding] = useState<string | null>(null);
  if (drafts.length === 0) return null;
  const titles = tellApart(drafts.map(({ preset }) => titleOf(preset)));
  return (
    <>
      <h3>{text.drafts}</h3>
      <ul className={styles.list} aria-label={text.drafts}>
        {drafts.map(({ code, preset, shape, changedAt }, row) => (
          <li key={code} className={styles.saved}>
            <Button className={styles.open} onClick={() => onOpen(preset, shape)}>
              <bdi>{titles[row]}</bdi>{' '}
              <small>{text.draftOf(labSettingsText.shapes[shape], changedAt)}</small>
            </Button>
            {discarding === code && (
              <CommitButton tone="danger" onCommit={() => dropDraft(preset)}>
                {text.deleteForGood}
              </CommitButton>
            )}
            <IconButton
              label={text.discard(titles[row]!)}
              icon={Trash2}
              aria-expanded={discarding === code}
              onClick={() => setDiscarding(discarding === code ? null : code)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
