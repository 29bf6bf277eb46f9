import { Timer } from 'lucide-react';
import { useStore } from 'zustand';
import { TICKS_PER_SECOND } from '../../physics/units';
import styles from './HandGauges.module.css';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import { TopView } from './TopView';
import { useEachFrame } from './use-each-frame';
import { stackingText } from './words/stacking';

/** The gap that fills the gauge, in widths. */
const WIDEST_GAP = 0.5;
const HURRY_SECONDS = 3;

function hintFor({ held, lowering, slipped }: StageState): keyof typeof stackingText.hints {
  if (!held) return 'settling';
  if (lowering) return held.touching ? 'touching' : 'lowering';
  return slipped ? 'slipped' : 'hovering';
}

function secondsLeft({ held }: StageState): number | null {
  return held && held.ticksLeft !== null ? Math.ceil(held.ticksLeft / TICKS_PER_SECOND) : null;
}

function paintGap({ style }: HTMLSpanElement, { held }: StageState) {
  style.scale = `${Math.min(1, Math.max(0, held?.gap ?? 0) / WIDEST_GAP)} 1`;
}

/** The view from above, the gap, the time left, and what to do next. */
export function HandGauges({ stage, advises }: { stage: Stage; advises: boolean }) {
  const hint = useStore(stage.store, (state) => (state.byPerson ? hintFor(state) : null));
  const seconds = useStore(stage.store, secondsLeft);
  const gap = useEachFrame(stage, paintGap);
  return (
    <>
      <TopView stage={stage} advises={advises} />
      <div className={styles.readings}>
        <div className={styles.row}>
          {stackingText.gap}
          <span className={styles.gap}>
            <span ref={gap} />
          </span>
        </div>
        {seconds !== null && (
          <div className={styles.row} role="timer" data-urgent={seconds <= HURRY_SECONDS}>
            <Timer aria-hidden size="1.2em" />
            {stackingText.secondsLeft(seconds)}
          </div>
        )}
        {hint && (
          <p role="status" data-urgent={hint === 'touching' || hint === 'slipped'}>
            {stackingText.hints[hint]}
          </p>
        )}
      </div>
    </>
  );
}
