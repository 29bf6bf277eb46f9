import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { stackingText } from '../text/stacking';
import { CollapseCard } from './CollapseCard';
import { AimingAreaOutline, HandControls } from './HandControls';
import { HandGauges } from './HandGauges';
import { JointLabels } from './JointLabels';
import { KeyGuide } from './KeyGuide';
import { bindKeyboard } from './keyboard-input';
import { bindPointer } from './pointer-input';
import { SideView } from './SideView';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import styles from './TowerStage.module.css';

interface StageOverlayProps {
  readonly stage: Stage;
  readonly caption: string;
  readonly paused: boolean;
  readonly speed: number;
  readonly onWreckSeen: () => void;
}

/** How long a collapse that was nobody's at the screen stays explained, at life speed. */
const READING_MILLISECONDS = 3500;

/** It lasts through the settling, so that nothing blinks between one block and the next. */
function isStacking({ poses, tower, collapse }: StageState): boolean {
  return poses.length > tower.length && !collapse;
}

function mayFlip({ settings }: StageState): boolean {
  return settings.shape === 'hex' && settings.faces === 'any';
}

/** All that is laid over the scene. */
export function StageOverlay({ stage, caption, paused, speed, onWreckSeen }: StageOverlayProps) {
  const stacking = useStore(stage.store, isStacking);
  const byPerson = useStore(stage.store, (state) => state.byPerson);
  const height = useStore(stage.store, (state) => (state.collapse ? null : state.tower.length));
  const wreck = useStore(stage.store, (state) => (state.phase === 'over' ? state.collapse : null));
  const graphics = useStore(stage.store, (state) => state.graphics);
  const xRay = useStore(stage.store, (state) => state.xRay && state.graphics === 'working');
  const shape = useStore(stage.store, (state) => state.settings.shape);
  const flips = useStore(stage.store, mayFlip);
  const inHand = stacking && byPerson;

  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => bindPointer(surface.current!, stage), [stage]);
  useEffect(() => bindKeyboard(stage), [stage]);
  useEffect(() => {
    // Otherwise Space would press whichever button began the stacking, or ended the pause.
    if (inHand && !paused) surface.current!.focus({ preventScroll: true });
  }, [inHand, paused]);

  return (
    <>
      <div ref={surface} className={styles.surface} tabIndex={-1}>
        {graphics !== 'working' && <SideView stage={stage} />}
        {xRay && <JointLabels stage={stage} />}
        {inHand && <AimingAreaOutline stage={stage} />}
      </div>
      <div className={styles.overlay}>
        <div className={styles.notes}>
          {height !== null && (
            <div className={styles.plaque} role="status">
              {caption && <strong>{caption}</strong>}
              {stackingText.height(height, shape)}
            </div>
          )}
          {graphics !== 'working' && (
            <div className={styles.plaque} role="alert">
              {stackingText.graphics[graphics]}
            </div>
          )}
          {xRay && (
            <div className={styles.plaque}>
              <strong>{stackingText.xRay.title}</strong>
              {stackingText.xRay.key}
            </div>
          )}
          {inHand && <KeyGuide flips={flips} />}
        </div>
        {stacking && <HandGauges stage={stage} />}
        {inHand && <HandControls stage={stage} flips={flips} />}
        {wreck && (
          <CollapseCard
            stage={stage}
            why={wreck}
            goesOnAfter={byPerson || paused ? null : READING_MILLISECONDS / speed}
            onContinue={onWreckSeen}
          />
        )}
      </div>
    </>
  );
}
