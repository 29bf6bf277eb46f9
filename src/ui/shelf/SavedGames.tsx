import { Download, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { deleteSave, readSave } from '../../storage/saves/saved-games';
import { BackUpButton, RestoreButton, useLastBackup } from '../backup/BackupButtons';
import { bringIntoView } from '../kit/bring-into-view';
import { Button, IconButton } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { Dialog } from '../kit/Dialog';
import { downloadSave } from '../kit/download-save';
import { ImportButton } from '../kit/ImportButton';
import { causeOf } from '../kit/Notice';
import { goToMatch } from '../kit/route';
import { savesText as text } from '../kit/words/saves';
import styles from './SavedGames.module.css';
import { labelsOf, SaveLabel } from './SaveLabel';
import type { Saves } from './use-saves';

/** The file is checked here, so that a fault is told beside the button that chose it. */
async function importSave(save: unknown): Promise<void> {
  const { checkSave } = await import('../../files/save');
  await checkSave(save);
  goToMatch({ from: 'file', save });
}

interface SavedGamesProps {
  readonly saves: Saves;
  readonly onChange: () => void;
  readonly onClose: () => void;
}

export function SavedGames({ saves: { games, state }, onChange, onClose }: SavedGamesProps) {
  const [doomed, setDoomed] = useState<string | null>(null);
  const list = useRef<HTMLUListElement>(null);
  const [news, setNews] = useState({ outcome: '', fault: '' });
  const setFault = (fault: string) => setNews({ outcome: '', fault });
  const lastBackup = useLastBackup();
  const labels = labelsOf(games);

  function report(outcome: string) {
    setNews({ outcome, fault: '' });
    onChange();
  }

  async function exportSave({ id, summary }: SavedGame) {
    try {
      const stored = await readSave(id);
      if (stored) downloadSave(stored.save, summary?.game);
      else onChange();
    } catch (error) {
      setFault(text.notExported(causeOf(error)));
    }
  }

  async function deleteForGood(id: string) {
    // The button that has the focus is about to go.
    list.current?.focus();
    await deleteSave(id).catch(() => setFault(text.notDeleted));
    onChange();
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div className={styles.files}>
        <BackUpButton onDone={report} />
        <RestoreButton onDone={report} onFault={setFault} />
        <ImportButton
          kind="save"
          onRead={importSave}
          onFault={(file, cause) => setFault(text.notImported(file, cause))}
        >
          {text.import}
        </ImportButton>
      </div>
      <output className={styles.about}>
        {news.outcome || (
          <>
            {text.aboutBackup} {lastBackup}
          </>
        )}
      </output>
      {news.fault && (
        <p key={news.fault} ref={bringIntoView} className={styles.fault} role="alert">
          {news.fault}
        </p>
      )}
      {state !== 'read' && <p>{text[state]}</p>}
      {state === 'read' && games.length === 0 && <p>{text.none}</p>}
      <ul ref={list} className={styles.list} tabIndex={-1}>
        {games.map(({ id, summary }, index) => (
          <li key={id}>
            <Button className={styles.open} onClick={() => goToMatch({ from: 'save', id })}>
              <SaveLabel {...labels[index]!} />
            </Button>
            {doomed === id ? (
              <CommitButton tone="danger" onCommit={() => void deleteForGood(id)}>
                {text.deleteForGood}
              </CommitButton>
            ) : (
              <IconButton
                label={text.export}
                icon={Download}
                onClick={() => void exportSave({ id, summary })}
              />
            )}
            <IconButton
              label={text.delete}
              icon={Trash2}
              aria-expanded={doomed === id}
              onClick={() => setDoomed(doomed === id ? null : id)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
