import { useEffect, useEffectEvent, useRef } from 'react';
import styles from './Pointer.module.css';
import { guideText } from './words/guide';

/** The arrow comes up from the coach if it has this many pixels, and otherwise from above. */
const ARROW_ROOM = 36;

function isOnShow(element: HTMLElement): boolean {
  const { width, height } = element.getBoundingClientRect();
  const seen = getComputedStyle(element).visibility === 'visible' && !element.closest('[inert]');
  return seen && width > 0 && height > 0;
}

/** What the first selector that finds anything on show finds. */
function pointedAt(selectors: readonly string[]): HTMLElement | null {
  for (const selector of selectors) {
    const found = [...document.querySelectorAll<HTMLElement>(selector)].find(isOnShow);
    if (found) return found;
  }
  return null;
}

/** Takes the keyboard to what is pointed at, or to the first button in it. */
export function focusOn(selectors: readonly string[]): void {
  const part = pointedAt(selectors);
  (part?.querySelector('button') ?? part)?.focus();
}

function surround(ring: HTMLElement, part: HTMLElement | null): void {
  ring.hidden = !part;
  if (!part) return;
  // Of what scrolls within a board, no more than the board can be seen.
  const board = part.closest<HTMLElement>('[data-board]');
  const seen = board && board.offsetHeight < part.offsetHeight ? board : part;
  const { x, y, width, height } = seen.getBoundingClientRect();
  ring.style.translate = `${x}px ${y}px`;
  ring.style.width = `${width}px`;
  ring.style.height = `${height}px`;
  const floor = part.closest('main')?.getBoundingClientRect().bottom ?? innerHeight;
  ring.dataset.arrow = floor - (y + height) < ARROW_ROOM ? 'above' : 'below';
}

interface PointerProps {
  readonly points: readonly string[];
  /** If the part is behind a tab, opens that once, and does not wait for the learner to. */
  readonly opensTab: boolean;
  readonly showsKey: boolean;
}

/** A ring and an arrow that follow a part of the table wherever it moves. Taps go through them. */
export function Pointer({ points, opensTab, showsKey }: PointerProps) {
  const ring = useRef<HTMLDivElement>(null);
  const find = useEffectEvent(() => pointedAt(points));

  useEffect(() => {
    let last: HTMLElement | null = null;
    let mayOpen = opensTab;
    let frame = requestAnimationFrame(function follow() {
      const part = find();
      if (mayOpen && part?.matches('[data-opens]')) part.click();
      mayOpen &&= !part;
      if (part !== last) part?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      last = part;
      if (ring.current) surround(ring.current, part);
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [opensTab]);

  return (
    <div ref={ring} className={styles.ring} data-coach-pointer aria-hidden hidden>
      <svg viewBox="0 0 24 24">
        <path d="M8 2h8v9h6L12 22 2 11h6z" />
      </svg>
      {showsKey && <kbd>{guideText.goKey}</kbd>}
    </div>
  );
}
