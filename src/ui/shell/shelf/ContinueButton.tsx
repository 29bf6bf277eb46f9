import { Play } from 'lucide-react';
import type { SavedGame } from '../../../store/saved-games';
import { Button } from '../../parts/Button';
import { shellText } from '../../text/shell';
import { goToMatch } from '../route';
import { SaveLabel } from './SavedGames';
import styles from './StartScreen.module.css';

export function ContinueButton({ save: { id, summary } }: { readonly save: SavedGame }) {
  return (
    <Button
      tone="primary"
      className={styles.continue}
      onClick={() => goToMatch({ from: 'save', id })}
    >
      <strong>
        <Play size="1em" aria-hidden /> {shellText.shelf.continue}
      </strong>
      <SaveLabel summary={summary} />
    </Button>
  );
}
