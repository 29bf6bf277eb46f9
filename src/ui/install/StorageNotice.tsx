import { useEffect, useState } from 'react';
import { askForPersistentStorage, holdsAnything } from '../../storage/persistent-storage';
import { isOnlyInMemory } from '../../storage/saves/pending-writes';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { BackUpButton, RestoreButton, useLastBackup } from '../backup/BackupButtons';
import { isHomeScreenApp } from './install-offer';
import styles from './InstallNotices.module.css';
import { installText as text } from './words/install';

type StorageStatus = 'unknown' | 'empty' | 'may-be-cleared' | 'persistent';

function useStorageStatus(saves: readonly SavedGame[]): StorageStatus {
  const [status, setStatus] = useState<StorageStatus>('unknown');
  useEffect(() => {
    async function find() {
      if (saves.length === 0 && !(await holdsAnything())) return setStatus('empty');
      // Firefox gives no answer until the player does.
      if (!(await navigator.storage?.persisted?.())) setStatus('may-be-cleared');
      if (await askForPersistentStorage()) setStatus('persistent');
    }
    void find().catch(() => setStatus('may-be-cleared'));
  }, [saves]);
  return status;
}

interface StorageNoticeProps {
  readonly saves: readonly SavedGame[];
  readonly onRestore: () => void;
}

/** Offers a backup where something could be lost, and a restore in a new Home Screen app. */
export function StorageNotice({ saves, onRestore }: StorageNoticeProps) {
  const status = useStorageStatus(saves);
  const lastBackup = useLastBackup();
  const [outcome, setOutcome] = useState('');
  const unsaved = saves.filter(({ id }) => isOnlyInMemory(id)).length;

  function restored(how: string) {
    setOutcome(how);
    onRestore();
  }

  if (status === 'empty' && isHomeScreenApp()) {
    return (
      <div className={styles.notice}>
        <p>{outcome || text.playedInSafari}</p>
        <RestoreButton onDone={restored} onFault={setOutcome} />
      </div>
    );
  }
  if (unsaved === 0 && status !== 'may-be-cleared') return outcome && <p>{outcome}</p>;
  return (
    <div className={styles.notice}>
      <p>{outcome || (unsaved > 0 ? text.unsaved(unsaved) : text.mayBeCleared(lastBackup))}</p>
      <BackUpButton onDone={setOutcome} />
    </div>
  );
}
