import { ArrowDownToLine } from 'lucide-react';
import type { PointerEvent } from 'react';
import { useStore } from 'zustand';
import { landsAtCalm } from './calm';
import styles from './HandControls.module.css';
import type { Stage } from './stage';
import { stackingText } from './words/stacking';

/** A thumb rolls a little as it presses, which must not count as sliding off. */
const SLACK_PIXELS = 12;

function isOver({ currentTarget, clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  const outside = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
  return outside <= SLACK_PIXELS;
}

/** Hold to lower, let go to release, and slide off to lift the block again. */
export function LowerButton({ stage }: { readonly stage: Stage }) {
  const lowering = useStore(stage.store, (state) => state.lowering);
  const calm = useStore(stage.store, ({ held }) => held !== null && landsAtCalm(held));

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stage.hand?.press(event.pointerId);
  }

  function lift({ pointerId }: PointerEvent) {
    if (stage.hand?.isHeldBy(pointerId)) stage.hand.lift();
  }

  return (
    <button
      type="button"
      className={styles.lower}
      data-lowers
      data-calm={calm}
      aria-pressed={lowering}
      onPointerDown={press}
      onPointerMove={(event) => isOver(event) || lift(event)}
      onPointerUp={({ pointerId }) => stage.hand?.release(pointerId)}
      onPointerCancel={lift}
      onLostPointerCapture={lift}
    >
      <ArrowDownToLine aria-hidden />
      {stackingText.lower}
    </button>
  );
}
