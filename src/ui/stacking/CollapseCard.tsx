import { History } from 'lucide-react';
import { useEffect, useEffectEvent, useId } from 'react';
import type { Collapse } from '../../physics/motion';
import { Button } from '../parts/Button';
import { takeFocus } from '../parts/focus';
import { stackingText } from '../text/stacking';
import styles from './CollapseCard.module.css';
import { CollapseDiagram } from './CollapseDiagram';
import type { Stage } from './stage';

interface CollapseCardProps {
  readonly stage: Stage;
  readonly why: Collapse;
  /** Milliseconds until it goes on by itself, or `null` to wait for the person. */
  readonly goesOnAfter: number | null;
  readonly onContinue: () => void;
}

/** Says why the tower fell. */
export function CollapseCard({ stage, why, goesOnAfter, onContinue }: CollapseCardProps) {
  const { settings, asBuilt } = stage.store.getState();
  const text = stackingText.collapse;
  const id = useId();
  const goOn = useEffectEvent(onContinue);

  useEffect(() => {
    if (goesOnAfter === null) return undefined;
    const timer = setTimeout(() => goOn(), goesOnAfter);
    return () => clearTimeout(timer);
  }, [goesOnAfter]);

  return (
    <div className={styles.card} role="group" aria-labelledby={`${id}-title`}>
      <div className={styles.account}>
        <CollapseDiagram form={settings} asBuilt={asBuilt} why={why} />
        <h2 id={`${id}-title`}>{text.title(why, settings.shape)}</h2>
        <p id={`${id}-reason`}>{text.reason(why, settings.shape)}</p>
      </div>
      <div className={styles.buttons}>
        <Button icon={History} onClick={() => stage.programme.startRerun()}>
          {stackingText.rerun.watch}
        </Button>
        <Button
          tone="primary"
          ref={takeFocus}
          aria-describedby={`${id}-reason`}
          onClick={onContinue}
        >
          {text.continue}
        </Button>
      </div>
    </div>
  );
}
