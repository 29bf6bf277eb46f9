import { useEffect, useState } from 'react';
import { askForLastingStorage, holdsAnything } from '../../storage/lasting-storage';
import { isOnlyInMemory } from '../../storage/saves/pending-writes';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { BackUpButton, RestoreButton, useLastBackup } from '../backup/BackupButtons';
import { isHomeScreenApp } from './install-offer';
import styles from './InstallNotices.module.css';
import { installText as text } from './words/install';

type Holding = 'unknown' | 'empty' | 'may-be-cleared' | 'persistent';

function useHolding(saves: readonly SavedGame[]): Holding {
  const [holding, setHolding] = useState<Holding>('unknown');
  useEffect(() => {
    async function find() {
      if (saves.length === 0 && !(await holdsAnything())) return setHolding('empty');
      // Firefox gives no answer until the player does.
      if (!(await navigator.storage?.persisted?.())) setHolding('may-be-cleared');
      if (await askForLastingStorage()) setHolding('persistent');
    }
    void find().catch(() => setHolding('may-be-cleared'));
  }, [saves]);
  return holding;
}

interface StorageNoticeProps {
  readonly saves: readonly SavedGame[];
  readonly onRestore: () => void;
}

/** Offers a backup where something could be lost, and a restore in a new Home Screen app. */
export function StorageNotice({ saves, onRestore }: StorageNoticeProps) {
  const holding = useHolding(saves);
  const lastBackup = useLastBackup();
  const [outcome, setOutcome] = useState('');
  const unsaved = saves.filter(({ id }) => isOnlyInMemory(id)).length;

  function restored(how: string) {
    setOutcome(how);
    onRestore();
  }

  if (holding === 'empty' && isHomeScreenApp()) {
    return (
      <div className={styles.notice}>
        <p>{outcome || text.playedInSafari}</p>
        <RestoreButton onDone={restored} onFault={setOutcome} />
      </div>
    );
  }
  if (unsaved === 0 && holding !== 'may-be-cleared') return outcome && <p>{outcome}</p>;
  return (
    <div className={styles.notice}>
      <p>{outcome || (unsaved > 0 ? text.unsaved(unsaved) : text.mayBeCleared(lastBackup))}</p>
      <BackUpButton onDone={setOutcome} />
    </div>
  );
}
