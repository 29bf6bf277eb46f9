import { useTimeoutEffect } from '@react-hookz/web';
import { History, Play } from 'lucide-react';
import { useId } from 'react';
import { useStore } from 'zustand';
import type { Collapse } from '../../physics/motion';
import { Button } from '../kit/Button';
import { takeFocus } from '../kit/focus';
import styles from './FallCaption.module.css';
import type { Stage } from './stage';
import { stackingText } from './words/stacking';

interface FallCaptionProps {
  readonly stage: Stage;
  readonly why: Collapse;
  /** Milliseconds from the end of the fall until it goes on by itself, or `null` to wait. */
  readonly goesOnAfter: number | null;
  readonly onContinue: (() => void) | null;
}

/** Says why the tower fell, from under the picture. */
export function FallCaption({ stage, why, goesOnAfter, onContinue }: FallCaptionProps) {
  const shape = useStore(stage.store, (state) => state.settings.shape);
  const seen = useStore(stage.store, (state) => state.fallSeen);
  const rerunning = useStore(stage.store, (state) => state.rerun === 'running');
  const text = stackingText.collapse;
  const id = useId();
  useTimeoutEffect(() => onContinue?.(), seen ? (goesOnAfter ?? undefined) : undefined);

  return (
    <div className={styles.caption} role="group" aria-labelledby={`${id}-title`}>
      <div className={styles.account}>
        <h2 id={`${id}-title`}>{rerunning ? stackingText.rerun.title : text.title(why, shape)}</h2>
        <p id={`${id}-reason`}>{text.reason(why, shape)}</p>
      </div>
      {!rerunning && onContinue && (
        <div className={styles.buttons}>
          <Button icon={History} disabled={!seen} onClick={() => stage.player.startRerun()}>
            {stackingText.rerun.watch}
          </Button>
          <Button
            tone="primary"
            icon={Play}
            ref={seen ? takeFocus : null}
            aria-describedby={`${id}-reason`}
            onClick={onContinue}
          >
            {text.continue}
          </Button>
        </div>
      )}
    </div>
  );
}
