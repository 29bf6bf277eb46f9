import { GitBranch } from 'lucide-react';
import { useState } from 'react';
import type { LocalGame } from '../../storage/saves/local-game';
import { Button, ButtonRow } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { goToMatch } from '../kit/route';
import { useLookingBack } from './looking-back';
import styles from './ReviewScreen.module.css';
import { reviewText } from './words/review';

/** Starts a new game at the position on the table. */
export function PlayFromHere({ game }: { readonly game: LocalGame }) {
  const { replay, step, falling } = useLookingBack();
  // The replay may play on behind the question.
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const text = reviewText.branch;
  const isOver = step === replay.lastStep && !falling;

  function ask() {
    // During a fall, the table still shows the step before it.
    if (!isOver) setAskedAt(falling ? step - 1 : step);
  }

  function start(at: number) {
    goToMatch({ from: 'file', save: game.branchFile(replay.recordAt(at)) });
  }

  return (
    <>
      <Button icon={GitBranch} aria-disabled={isOver} onClick={ask}>
        {text.title}
      </Button>
      {askedAt !== null && (
        <Dialog title={text.title} onClose={() => setAskedAt(null)}>
          <div className={styles.question}>
            <p>{text.about}</p>
            <ButtonRow>
              <Button tone="primary" data-autofocus onClick={() => start(askedAt)}>
                {text.start}
              </Button>
            </ButtonRow>
          </div>
        </Dialog>
      )}
    </>
  );
}
