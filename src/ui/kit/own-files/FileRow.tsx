import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../Button';
import { CommitButton } from '../CommitButton';
import { ownFilesText as text } from '../words/own-files';
import { savesText } from '../words/saves';
import styles from './own-files.module.css';

interface FileRowProps {
  /** The name of the radio buttons that it is one of. */
  readonly group: string;
  readonly name: string;
  readonly details: string;
  readonly chosen: boolean;
  /** `null` if it cannot be played with. */
  readonly onChoose: (() => void) | null;
  readonly onExport: () => void;
  readonly onDelete?: () => void;
}

export function FileRow({
  group,
  name,
  details,
  chosen,
  onChoose,
  onExport,
  onDelete,
}: FileRowProps) {
  const [doomed, setDoomed] = useState(false);
  return (
    <div className={styles.row}>
      <label>
        <input
          type="radio"
          name={group}
          checked={chosen}
          disabled={!onChoose}
          onChange={() => onChoose?.()}
        />
        <bdi>{name}</bdi> <small>{details}</small>
      </label>
      {onDelete && doomed && (
        <CommitButton tone="danger" onCommit={onDelete}>
          {savesText.deleteForGood}
        </CommitButton>
      )}
      {onDelete && (
        <IconButton
          label={text.delete(name)}
          icon={Trash2}
          aria-expanded={doomed}
          onClick={() => setDoomed(!doomed)}
        />
      )}
      <IconButton label={text.export(name)} icon={Download} onClick={onExport} />
    </div>
  );
}
