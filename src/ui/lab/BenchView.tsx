import { Eye, Hand, RotateCcw, ScanLine, Vibrate, type LucideIcon } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { profileOf } from '../../hands/profile';
import type { BenchState, Stacker } from '../../lab/jobs/bench';
import { Jolt } from '../../physics/jolt';
import { hasBumps } from '../../physics/preset';
import { BLOCKS_IN_BOX } from '../../physics/units';
import { returnFocusToPlay } from '../kit/focus';
import { TowerStage } from '../stacking/TowerStage';
import styles from './BenchView.module.css';
import { useDesk, useLab, type Desk } from './lab';
import { labText } from './words/lab';

const text = labText.bench;

/** A simulated hand spends most of its time waiting for the calm. */
const WATCHING_SPEED = 2;
const CITY_LIGHTS = 0.6;

function captionOf({ motion, stacker, tower, trial }: BenchState, desk: Desk): string {
  if (motion instanceof Jolt) return text.bumped;
  if (tower.length === BLOCKS_IN_BOX) return text.full;
  if (desk.practice) return text.practising(trial + 1);
  return stacker === 'hand' ? text.watching(desk.hand) : '';
}

interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

function Tool({ icon: Icon, label, pressed, onClick }: ToolProps) {
  const { bench } = useLab();
  return (
    <button
      type="button"
      className={styles.tool}
      aria-pressed={pressed}
      onClick={() => {
        onClick();
        // Space must go on lowering the block.
        if (bench.store.getState().stacker === 'person') returnFocusToPlay();
      }}
    >
      <Icon size="1.85em" aria-hidden />
      {label}
    </button>
  );
}

/** The live tower, and what can be done to it. */
export function BenchView({ paused }: { readonly paused: boolean }) {
  const lab = useLab();
  const desk = useDesk();
  const bench = desk.practice?.bench ?? lab.bench;
  const state = useStore(bench.store);
  const [xRay, setXRay] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const { hand, handicap } = state.experiment;
  const stakes = useMemo(() => ({ hand: profileOf(hand, handicap) }), [hand, handicap]);

  // On a narrow screen, the button that starts a practice is far below the tower.
  useEffect(() => {
    if (desk.practice) frame.current!.scrollIntoView({ block: 'nearest' });
  }, [desk.practice]);

  const turnOf = (stacker: Stacker) => ({
    pressed: state.stacker === stacker,
    onClick: () => bench.handTo(state.stacker === stacker ? 'nobody' : stacker),
  });

  return (
    <div ref={frame} className={styles.bench}>
      <TowerStage
        settings={state.experiment.settings}
        resting={state.tower}
        motion={state.motion}
        byPerson={state.stacker !== 'hand'}
        speed={state.hand ? WATCHING_SPEED : 1}
        paused={paused}
        cityLights={CITY_LIGHTS}
        xRay={xRay && !desk.practice}
        // Advice would change the very aim that a practice measures.
        stakes={desk.practice ? undefined : stakes}
        caption={captionOf(state, desk)}
        onTick={bench.tick}
        onWreckSeen={bench.newTower}
      />
      {!desk.practice && (
        <div className={styles.tools} role="group" aria-label={text.tools}>
          <Tool icon={Hand} label={text.stack} {...turnOf('person')} />
          <Tool icon={Eye} label={text.watch} {...turnOf('hand')} />
          <Tool icon={ScanLine} label={text.xRay} pressed={xRay} onClick={() => setXRay(!xRay)} />
          {hasBumps(desk.shape) && (
            <Tool
              icon={Vibrate}
              label={text.bump}
              onClick={() => bench.bump(desk.preset.bumps.strength)}
            />
          )}
          <Tool icon={RotateCcw} label={text.newTower} onClick={bench.newTower} />
        </div>
      )}
    </div>
  );
}
