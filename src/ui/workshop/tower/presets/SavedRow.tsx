import { Check, CopyPlus, Download, Pencil, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import { LONGEST_NAME } from '../../../../input/schema';
import type { Preset } from '../../../../physics/preset';
import { deletePreset, writePreset, type SavedPreset } from '../../../../storage/saved-presets';
import { Button, IconButton } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { downloadJson } from '../../../kit/download';
import { takeFocus } from '../../../kit/focus';
import { freeName, isSamePreset } from '../../../kit/preset-names';
import { NameField } from '../../controls/Field';
import sheets from '../../sheets.module.css';
import { useLabState, useLab } from '../lab';
import { labText } from '../words/lab';
import styles from './presets.module.css';

const text = labText.presets;

interface RenameFormProps {
  readonly name: string;
  readonly onRename: (name: string) => void;
  readonly onCancel: () => void;
}

function RenameForm({ name, onRename, onCancel }: RenameFormProps) {
  const [typed, setTyped] = useState(name);
  return (
    <form
      className={sheets.row}
      onSubmit={(event) => {
        event.preventDefault();
        onRename(typed.trim());
      }}
    >
      <NameField
        ref={takeFocus}
        label={text.newName}
        maxLength={LONGEST_NAME}
        value={typed}
        onType={setTyped}
      />
      <IconButton type="submit" className={sheets.snug} label={text.keepName} icon={Check} />
      <IconButton className={sheets.snug} label={labText.cancel} icon={X} onClick={onCancel} />
    </form>
  );
}

interface SavedRowProps {
  readonly entry: SavedPreset;
  readonly title: string;
  readonly onOpen: (preset: Preset) => void;
  /** Sees a change to storage through, and says whether it was made. */
  readonly onStore: (change: Promise<void>) => Promise<boolean>;
}

export function SavedRow({ entry, title, onOpen, onStore }: SavedRowProps) {
  const { store } = useLab();
  const { preset: current, saved } = useLabState();
  const [doing, setDoing] = useState<'renaming' | 'renamed' | 'deleting' | null>(null);
  const { id, file, preset } = entry;

  async function rename(earlier: Preset, name: string) {
    const renamed = {
      ...earlier,
      name: freeName(
        name,
        saved.filter((other) => other !== entry),
      ),
    };
    if (!(await onStore(writePreset(renamed, id)))) return;
    if (isSamePreset(current, earlier)) store.setState({ preset: renamed });
    setDoing('renamed');
  }

  if (preset && doing === 'renaming') {
    return (
      <li>
        <RenameForm
          name={preset.name}
          onRename={(name) => void rename(preset, name)}
          onCancel={() => setDoing('renamed')}
        />
      </li>
    );
  }

  return (
    <li className={styles.saved}>
      {entry.preset ? (
        <>
          <Button
            className={styles.open}
            aria-current={isSamePreset(current, preset)}
            onClick={() => onOpen(entry.preset)}
          >
            <bdi>{title}</bdi>
          </Button>
          <IconButton
            ref={doing === 'renamed' ? takeFocus : undefined}
            label={text.rename(title)}
            icon={Pencil}
            onClick={() => setDoing('renaming')}
          />
          <IconButton
            label={text.duplicate(title)}
            icon={CopyPlus}
            onClick={() =>
              void onStore(
                writePreset({ ...entry.preset, name: freeName(entry.preset.name, saved) }),
              )
            }
          />
        </>
      ) : (
        <p className={styles.open}>
          <strong>{title}</strong> <small>{entry.fault}</small>
        </p>
      )}
      <IconButton
        label={text.export(title)}
        icon={Download}
        onClick={() => downloadJson(title, file)}
      />
      {doing === 'deleting' && (
        <CommitButton tone="danger" onCommit={() => void onStore(deletePreset(id))}>
          {text.deleteForGood}
        </CommitButton>
      )}
      <IconButton
        label={text.delete(title)}
        icon={Trash2}
        aria-expanded={doing === 'deleting'}
        onClick={() => setDoing(doing === 'deleting' ? null : 'deleting')}
      />
    </li>
  );
}
