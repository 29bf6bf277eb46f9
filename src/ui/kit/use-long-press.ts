import { useRef, type DOMAttributes } from 'react';
import { useLongPress as useHeldPointer, type LongPressReactEvents } from 'use-long-press';
import { keyOf } from './key-of';

const HOLD_MS = 450;

/** A finger is never quite still. */
export const SLIP_PX = 12;

const isMainPress = (event: LongPressReactEvents) => 'button' in event && event.button === 0;

/**
 * Handlers for a long press, and for what means the same elsewhere: a right click, the menu key and
 * the I key. The click that ends a long press is not passed on.
 */
export function useLongPress(onHeld: () => void): DOMAttributes<HTMLElement> {
  const held = useRef(false);
  const pointerHandlers = useHeldPointer(
    () => {
      held.current = true;
      onHeld();
    },
    { threshold: HOLD_MS, cancelOnMovement: SLIP_PX, filterEvents: isMainPress },
  );

  return {
    ...pointerHandlers(),
    onPointerDownCapture: () => (held.current = false),
    onClickCapture(event) {
      // A click by the keyboard has no count, and no press before it.
      if (held.current && event.detail > 0) event.stopPropagation();
    },
    onContextMenu(event) {
      event.preventDefault();
      onHeld();
    },
    onKeyDown(event) {
      if (keyOf(event, ['i'])) onHeld();
    },
  };
}
