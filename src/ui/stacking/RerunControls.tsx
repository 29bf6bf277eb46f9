import { History, SkipForward } from 'lucide-react';
import { Button } from '../parts/Button';
import { takeFocus } from '../parts/focus';
import { stackingText } from '../text/stacking';
import styles from './RerunControls.module.css';
import type { Stage } from './stage';

const text = stackingText.rerun;

/** Stays on the stage after a collapse has been cleared, so that the game need not wait for it. */
export function RerunOffer({ stage }: { readonly stage: Stage }) {
  return (
    <Button
      className={styles.offer}
      icon={History}
      aria-label={text.lastFall}
      title={text.lastFall}
      onClick={() => stage.programme.startRerun()}
    >
      <span>{text.lastFall}</span>
    </Button>
  );
}

export function RerunBanner({ stage }: { readonly stage: Stage }) {
  return (
    <div className={styles.banner} role="group" aria-label={text.title}>
      <strong>{text.title}</strong>
      <Button ref={takeFocus} icon={SkipForward} onClick={() => stage.programme.stopRerun()}>
        {text.skip}
      </Button>
    </div>
  );
}
