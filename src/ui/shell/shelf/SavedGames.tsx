import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { deleteSave, type SavedGame } from '../../../store/saved-games';
import { Button, IconButton } from '../../parts/Button';
import { CommitButton } from '../../parts/CommitButton';
import { Dialog } from '../../parts/Dialog';
import { nameSeats } from '../../parts/seats';
import { shellText } from '../../text/shell';
import { goToMatch } from '../route';
import styles from './SavedGames.module.css';

const text = shellText.saves;

export function SaveLabel({ summary }: Pick<SavedGame, 'summary'>) {
  if (!summary) return <span className={styles.label}>{text.damaged}</span>;
  return (
    <span className={styles.label}>
      <span>
        {shellText.games[summary.game].title} ·{' '}
        {text.players(nameSeats(summary.seats).map(({ name }) => name))}
      </span>
      <span>{text.when(summary.savedAt, summary.finished)}</span>
    </span>
  );
}

interface SavedGamesProps {
  readonly saves: readonly SavedGame[];
  readonly onChange: () => void;
  readonly onClose: () => void;
}

export function SavedGames({ saves, onChange, onClose }: SavedGamesProps) {
  const [doomed, setDoomed] = useState<string | null>(null);
  return (
    <Dialog title={text.title} onClose={onClose}>
      {saves.length === 0 && <p>{text.none}</p>}
      <ul className={styles.list}>
        {saves.map(({ id, summary }) => (
          <li key={id}>
            <Button className={styles.open} onClick={() => goToMatch({ from: 'save', id })}>
              <SaveLabel summary={summary} />
            </Button>
            {doomed === id && (
              <CommitButton tone="danger" onCommit={() => void deleteSave(id).finally(onChange)}>
                {text.deleteForGood}
              </CommitButton>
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
