import { useEffect, useEffectEvent, useRef } from 'react';
import { pointedAt } from './pointed-at';
import styles from './Pointer.module.css';

/** The arrow needs this many pixels above the ring, and otherwise hangs under it. */
const ARROW_ROOM = 56;

function surround(ring: HTMLElement, part: HTMLElement | null): void {
  ring.hidden = !part;
  if (!part) return;
  const { x, y, width, height } = part.getBoundingClientRect();
  ring.style.translate = `${x}px ${y}px`;
  ring.style.width = `${width}px`;
  ring.style.height = `${height}px`;
  ring.dataset.arrow = y < ARROW_ROOM ? 'below' : 'above';
}

/** A ring and an arrow that follow a part of the table wherever it moves. Taps go through them. */
export function Pointer({ points }: { readonly points: readonly string[] }) {
  const ring = useRef<HTMLDivElement>(null);
  const find = useEffectEvent(() => pointedAt(points));

  useEffect(() => {
    let last: HTMLElement | null = null;
    let frame = requestAnimationFrame(function follow() {
      const part = find();
      if (part !== last) part?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      last = part;
      if (ring.current) surround(ring.current, part);
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <div ref={ring} className={styles.ring} data-coach-pointer hidden>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M8 2h8v9h6L12 22 2 11h6z" />
      </svg>
    </div>
  );
}
