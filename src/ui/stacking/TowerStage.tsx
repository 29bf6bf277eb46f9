import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { RiskInputs } from './block-risk';
import { Stage, type StageInputs } from './stage';
import { writeStateAttributes } from './stage-state';
import { StageOverlay } from './StageOverlay';
import styles from './TowerStage.module.css';
import { stackingText } from './words/stacking';

interface TowerStageProps extends StageInputs {
  /** Such as "Ada: block 3 of 6". */
  readonly caption: string;
  /** Without it the tower is unmarked, and no risk is given. */
  readonly risk?: RiskInputs;
  /** A collapse stays explained until it is dismissed. So it does whenever a person stacks. */
  readonly wreckWaits?: boolean;
  /** A collapse has been played out, explained and dismissed. `null` if it goes in the host's time. */
  readonly onWreckSeen: (() => void) | null;
}

/** How long a collapse that was nobody's at the screen stays explained, at life speed. */
const READING_MILLISECONDS = 3500;

/**
 * The tower, and stacking by hand. It fills its parent, which must have a size, and frames the tower
 * there. The scene itself is a backdrop to the whole window, at `z-index: -1` in the body, so the
 * page above it must have no background of its own.
 */
export function TowerStage({ caption, risk, wreckWaits, onWreckSeen, ...inputs }: TowerStageProps) {
  const box = useRef<HTMLElement>(null);
  const [stage, setStage] = useState<Stage | null>(null);
  const open = useEffectEvent((element: HTMLElement) => new Stage(element, inputs));

  useLayoutEffect(() => {
    const element = box.current!;
    const opened = open(element);
    writeStateAttributes(element, opened.store.getState());
    opened.store.subscribe((state) => writeStateAttributes(element, state));
    setStage(opened);
    return () => opened.dispose();
  }, []);
  useLayoutEffect(() => stage?.update(inputs));

  const waits = wreckWaits || inputs.byPerson || inputs.paused;
  return (
    <section ref={box} className={styles.stage} aria-label={stackingText.stage} data-tower-stage>
      {stage && (
        <StageOverlay
          stage={stage}
          caption={caption}
          risk={risk}
          paused={inputs.paused}
          goesOnAfter={waits ? null : READING_MILLISECONDS / inputs.speed}
          onWreckSeen={onWreckSeen}
        />
      )}
    </section>
  );
}
