import { History, SkipForward, X } from 'lucide-react';
import { Fragment, useState } from 'react';
import { Button } from '../kit/Button';
import { takeFocus } from '../kit/focus';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import styles from './StageNotes.module.css';
import stageStyles from './TowerStage.module.css';
import { stackingText } from './words/stacking';

/** The controls in brief: keys where there is a mouse, and gestures where there is not. */
export function KeyGuide({ flips }: { readonly flips: boolean }) {
  const guide = stackingText.keyGuide.filter(({ does }) => flips || does !== stackingText.flip);
  return (
    <>
      <div className={styles.keys}>
        {stackingText.mouseGuide}
        <dl>
          {guide.map(({ keys, does }) => (
            <Fragment key={does}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
      <ul className={styles.gestures}>
        {stackingText.gestureGuide.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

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
      onClick={() => (running ? stage.player.stopRerun() : stage.player.startRerun())}
    >
      <span>{label}</span>
    </Button>
  );
}

/** Says why the picture is flat, or that it was for a while, until it is dismissed. */
export function GraphicsNotice({ graphics }: Pick<StageState, 'graphics'>) {
  const [notice, setNotice] = useState({ graphics, open: graphics !== 'working' });
  if (notice.graphics !== graphics) setNotice({ graphics, open: true });
  if (!notice.open) return null;
  return (
    <div role="alert">
      <button
        type="button"
        className={stageStyles.notice}
        title={stackingText.dismiss}
        onClick={() => setNotice({ graphics, open: false })}
      >
        <X size="1.3em" aria-hidden />
        {stackingText.graphics[graphics]}
      </button>
    </div>
  );
}
