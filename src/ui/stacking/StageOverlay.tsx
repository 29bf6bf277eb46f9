import { useEffect, useId, useRef } from 'react';
import { useStore } from 'zustand';
import { takeFocus } from '../kit/focus';
import { AimReport } from './AimReport';
import type { RiskInputs } from './block-risk';
import { FallCaption } from './FallCaption';
import { AimingAreaOutline, HandControls } from './HandControls';
import { HandGauges } from './HandGauges';
import { JointLabels } from './JointLabels';
import { bindKeyboard } from './keyboard-input';
import { bindPointer } from './pointer-input';
import { SideView } from './SideView';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import { GraphicsNotice, KeyGuide, RerunButton } from './StageNotes';
import { TowerMarks } from './TowerMarks';
import { TowerPlaque } from './TowerPlaque';
import styles from './TowerStage.module.css';
import { stackingText } from './words/stacking';

interface StageOverlayProps {
  readonly stage: Stage;
  readonly caption: string;
  readonly risk: RiskInputs | undefined;
  readonly paused: boolean;
  /** Milliseconds for which a collapse stays explained, or `null` to wait for the person. */
  readonly goesOnAfter: number | null;
  readonly onWreckSeen: (() => void) | null;
}

/** It lasts through the settling, so that nothing blinks between one block and the next. */
function isStacking({ poses, tower, fall }: StageState): boolean {
  return poses.length > tower.length && !fall;
}

function mayFlip({ settings }: StageState): boolean {
  return settings.shape === 'hex' && settings.faces === 'any';
}

/** All that is laid over the scene. */
export function StageOverlay(props: StageOverlayProps) {
  const { stage, caption, risk, paused, goesOnAfter, onWreckSeen } = props;
  const stacking = useStore(stage.store, isStacking);
  const byPerson = useStore(stage.store, (state) => state.byPerson);
  const rerun = useStore(stage.store, (state) => state.rerun);
  const rerunning = rerun === 'running';
  const fall = useStore(stage.store, (state) => state.fall);
  const graphics = useStore(stage.store, (state) => state.graphics);
  const xRay = useStore(stage.store, (state) => state.xRay && state.graphics === 'working');
  const flips = useStore(stage.store, mayFlip);
  const inHand = stacking && byPerson;
  const deciding = inHand || risk?.undecided === true;
  const keysId = useId();

  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => bindPointer(surface.current!, stage), [stage]);
  useEffect(() => bindKeyboard(stage), [stage]);
  useEffect(() => {
    // Otherwise Space would press whichever button began the stacking, or ended the pause.
    if (inHand && !paused) takeFocus(surface.current);
  }, [inHand, paused]);

  // An application's arrow keys are passed on by a screen reader, which would else read with them.
  const handRole = { role: 'application', 'aria-label': stackingText.hand, tabIndex: 0 };
  return (
    <>
      <div
        ref={surface}
        className={styles.surface}
        tabIndex={-1}
        {...(inHand && { ...handRole, 'aria-describedby': keysId })}
      >
        {graphics !== 'working' && <SideView stage={stage} />}
        <TowerMarks stage={stage} marking={risk ? (deciding ? 'advise' : 'read') : 'none'} />
        {xRay && <JointLabels stage={stage} />}
        {inHand && <AimingAreaOutline stage={stage} />}
      </div>
      <p id={keysId} hidden>
        {stackingText.handKeys}
      </p>
      <div className={styles.overlay} data-gauges={stacking}>
        <div className={styles.notes} data-under-picture={fall ? '' : undefined}>
          {fall ? (
            <FallCaption
              stage={stage}
              why={fall.why}
              goesOnAfter={goesOnAfter}
              onContinue={onWreckSeen}
            />
          ) : (
            <TowerPlaque stage={stage} caption={caption} risk={risk} stacking={stacking} />
          )}
          {(rerunning || (!fall && rerun === 'offered')) && (
            <RerunButton stage={stage} running={rerunning} />
          )}
          <GraphicsNotice graphics={graphics} />
          {xRay && (
            <div className={styles.plaque}>
              <strong>{stackingText.xRay.title}</strong>
              {stackingText.xRay.key}
            </div>
          )}
          {inHand && <KeyGuide flips={flips} />}
        </div>
        {stacking && !risk?.undecided && <HandGauges stage={stage} advises={risk !== undefined} />}
        {inHand && <HandControls stage={stage} flips={flips} />}
        {inHand && <AimReport stage={stage} risk={risk} />}
      </div>
    </>
  );
}
