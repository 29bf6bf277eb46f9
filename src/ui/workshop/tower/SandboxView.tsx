import { Eye, Hand, RotateCcw, ScanLine, Vibrate, type LucideIcon } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { hasBumps } from '../../../games/catalogue';
import { profileOf } from '../../../hands/profile';
import type { SandboxState, Stacker } from '../../../lab/jobs/sandbox';
import { Jolt } from '../../../physics/jolt';
import { BLOCKS_IN_BOX } from '../../../physics/units';
import { returnFocusToPlay } from '../../kit/focus';
import { TowerStage } from '../../stacking/TowerStage';
import { useLabState, useLab, type LabState } from './lab';
import styles from './SandboxView.module.css';
import { labText } from './words/lab';

const text = labText.sandbox;

/** A simulated hand spends most of its time waiting for the calm. */
const WATCHING_SPEED = 2;
const CITY_LIGHTS = 0.6;

function captionOf({ motion, stacker, tower, trial }: SandboxState, chosen: LabState): string {
  if (motion instanceof Jolt) return text.bumped;
  if (tower.length === BLOCKS_IN_BOX) return text.full;
  if (chosen.practice) return text.practising(trial + 1);
  return stacker === 'hand' ? text.watching(chosen.hand) : '';
}

interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

function Tool({ icon: Icon, label, pressed, onClick }: ToolProps) {
  const { sandbox } = useLab();
  return (
    <button
      type="button"
      className={styles.tool}
      aria-pressed={pressed}
      onClick={() => {
        onClick();
        // Space must go on lowering the block.
        if (sandbox.store.getState().stacker === 'person') returnFocusToPlay();
      }}
    >
      <Icon size="1.85em" aria-hidden />
      {label}
    </button>
  );
}

/** The live tower, and what can be done to it. */
export function SandboxView({ paused }: { readonly paused: boolean }) {
  const lab = useLab();
  const chosen = useLabState();
  const sandbox = chosen.practice?.sandbox ?? lab.sandbox;
  const state = useStore(sandbox.store);
  const [xRay, setXRay] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const { hand, handicap } = state.experiment;
  const risk = useMemo(() => ({ hand: profileOf(hand, handicap) }), [hand, handicap]);

  // On a narrow screen, the button that starts a practice is far below the tower.
  useEffect(() => {
    if (chosen.practice) frame.current!.scrollIntoView({ block: 'nearest' });
  }, [chosen.practice]);

  const turnOf = (stacker: Stacker) => ({
    pressed: state.stacker === stacker,
    onClick: () => sandbox.handTo(state.stacker === stacker ? 'nobody' : stacker),
  });

  return (
    <div ref={frame} className={styles.sandbox}>
      <TowerStage
        settings={state.experiment.settings}
        resting={state.tower}
        motion={state.motion}
        byPerson={state.stacker !== 'hand'}
        speed={state.hand ? WATCHING_SPEED : 1}
        paused={paused}
        cityLights={CITY_LIGHTS}
        xRay={xRay && !chosen.practice}
        // Advice would change the very aim that a practice measures.
        risk={chosen.practice ? undefined : risk}
        caption={captionOf(state, chosen)}
        onTick={sandbox.tick}
        onWreckSeen={sandbox.newTower}
      />
      {!chosen.practice && (
        <div className={styles.tools} role="group" aria-label={text.tools}>
          <Tool icon={Hand} label={text.stack} {...turnOf('person')} />
          <Tool icon={Eye} label={text.watch} {...turnOf('hand')} />
          <Tool icon={ScanLine} label={text.xRay} pressed={xRay} onClick={() => setXRay(!xRay)} />
          {hasBumps(chosen.shape) && (
            <Tool
              icon={Vibrate}
              label={text.bump}
              onClick={() => sandbox.bump(chosen.preset.bumps.strength)}
            />
          )}
          <Tool icon={RotateCcw} label={text.newTower} onClick={sandbox.newTower} />
        </div>
      )}
    </div>
  );
}
