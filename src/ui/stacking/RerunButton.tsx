import { History, SkipForward } from 'lucide-react';
import { Button } from '../kit/Button';
import { takeFocus } from '../kit/focus';
import styles from './RerunButton.module.css';
import type { Stage } from './stage';
import { stackingText } from './words/stacking';

/**
 * Stays on the stage after a collapse has been cleared, so that the game need not wait for those who
 * want another look. One button starts and stops the rerun, and so keeps the focus.
 */
export function RerunButton({ stage, running }: { stage: Stage; running: boolean }) {
  const label = running ? stackingText.rerun.stop : stackingText.rerun.lastFall;
  return (
    <Button
      ref={running ? takeFocus : null}
      className={styles.button}
      icon={running ? SkipForward : History}
      aria-label={label}
      title={label}
      onClick={() => (running ? stage.programme.stopRerun() : stage.programme.startRerun())}
    >
      <span>{label}</span>
    </Button>
  );
}
