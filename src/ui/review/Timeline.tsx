import { Building2, Zap } from 'lucide-react';
import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { takeFocus } from '../kit/focus';
import { seatColour } from '../kit/SeatBadge';
import { useLookingBack } from './looking-back';
import { nearestMark, type Mark } from './marks';
import styles from './Timeline.module.css';
import { reviewText } from './words/review';

/** A tap this many pixels beside a mark, or twice as many above or below, is meant for it. */
const REACH = 14;
/** A press that moves less than this is a tap. */
const SLACK = 6;

function Sign({ mark, left }: { readonly mark: Mark; readonly left: string }) {
  const background = mark.kind === 'city' ? seatColour(mark.seat) : undefined;
  return (
    <span className={styles.mark} style={{ left, background }} data-mark={mark.kind}>
      {mark.kind === 'city' && <Building2 />}
      {mark.kind === 'collapse' && <Zap />}
      {mark.kind === 'mistake' && mark.rank + 1}
    </span>
  );
}

/** The whole game as one slider. Its `children` are drawn above the marks, on the same scale. */
export function Timeline({ children }: { readonly children: ReactNode }) {
  const { replay, step, falling, marks, goTo, visit } = useLookingBack();
  const plot = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const pressedAt = useRef<number | null>(null);
  const leftOf = (at: number) => `${(100 * at) / replay.lastStep}%`;

  // The keyboard starts here, and comes back here from the buttons of a fall.
  useEffect(() => {
    const dock = slider.current!.closest('section')!;
    const isAtWork =
      dock.contains(document.activeElement) || document.querySelector('dialog[open]');
    if (!falling && !isAtWork) takeFocus(slider.current);
  }, [falling]);

  function stepUnder({ clientX }: PointerEvent): number {
    const { left, width } = plot.current!.getBoundingClientRect();
    return ((clientX - left) / width) * replay.lastStep;
  }

  function onPress({ button, clientX, currentTarget, pointerId }: PointerEvent) {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    pressedAt.current = clientX;
  }

  function onDrag(event: PointerEvent) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    if (pressedAt.current !== null && Math.abs(event.clientX - pressedAt.current) < SLACK) return;
    pressedAt.current = null;
    if (Math.round(stepUnder(event)) !== step) goTo(Math.round(stepUnder(event)));
  }

  function onRelease(event: PointerEvent) {
    const isTap = pressedAt.current !== null;
    pressedAt.current = null;
    if (!isTap) return;
    const isNear = (sign: Element) => {
      const { x, y, width, height } = sign.getBoundingClientRect();
      return (
        Math.hypot(x + width / 2 - event.clientX, (y + height / 2 - event.clientY) / 2) <= REACH
      );
    };
    const signs = plot.current!.querySelectorAll('[data-mark]');
    const mark = nearestMark(
      marks.filter((_, index) => isNear(signs[index]!)),
      stepUnder(event),
    );
    if (mark) visit(mark);
    else goTo(Math.round(stepUnder(event)));
  }

  return (
    <div
      className={styles.timeline}
      role="presentation"
      onPointerDown={onPress}
      onPointerMove={onDrag}
      onPointerUp={onRelease}
      onClick={() => takeFocus(slider.current)}
    >
      <div ref={plot} className={styles.plot} aria-hidden>
        {children}
        <div className={styles.track} />
        <div className={styles.cursor} style={{ left: leftOf(step) }} />
        {marks.map((mark, index) => (
          <Sign key={index} mark={mark} left={leftOf(mark.step)} />
        ))}
      </div>
      <input
        ref={slider}
        type="range"
        aria-label={reviewText.replay.step}
        max={replay.lastStep}
        value={step}
        onChange={({ target: { valueAsNumber: to } }) => goTo(to, to === step + 1)}
      />
    </div>
  );
}
