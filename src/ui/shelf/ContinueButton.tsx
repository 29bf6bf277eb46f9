import { Play } from 'lucide-react';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { Button } from '../kit/Button';
import { goToMatch } from '../kit/route';
import { shellText } from '../kit/words/shell';
import { labelOf, SaveLabel } from './SaveLabel';
import styles from './StartScreen.module.css';

export function ContinueButton({ save }: { readonly save: SavedGame }) {
  return (
    <Button
      tone="primary"
      className={styles.continue}
      onClick={() => goToMatch({ from: 'save', id: save.id })}
    >
      <strong>
        <Play size="1em" aria-hidden /> {shellText.shelf.continue}
      </strong>
      <SaveLabel {...labelOf(save)} />
    </Button>
  );
}
