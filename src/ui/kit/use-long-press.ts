import { useEffect, useEffectEvent, useRef, useState, type DOMAttributes } from 'react';
import { keyOf } from './key-of';

const HOLD_MS = 450;
/** A finger is never quite still. */
export const SLIP_PX = 12;

/**
 * Handlers for a long press, and for what means the same elsewhere: a right click, the menu key and
 * the I key. The click that ends a long press is not passed on.
 */
export function useLongPress(onHeld: () => void): DOMAttributes<HTMLElement> {
  const [press, setPress] = useState<{ x: number; y: number } | null>(null);
  const held = useRef(false);
  const end = () => setPress(null);
  const onTime = useEffectEvent(() => {
    held.current = true;
    end();
    onHeld();
  });

  useEffect(() => {
    const timer = press && setTimeout(onTime, HOLD_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [press]);

  return {
    onPointerDown({ button, isPrimary, clientX: x, clientY: y }) {
      held.current = false;
      setPress(isPrimary && button === 0 ? { x, y } : null);
    },
    onPointerMove({ clientX, clientY }) {
      if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLIP_PX) end();
    },
    onPointerUp: end,
    onPointerLeave: end,
    onPointerCancel: end,
    onClickCapture(event) {
      // A click by the keyboard has no count, and no press before it.
      if (held.current && event.detail > 0) event.stopPropagation();
    },
    onContextMenu(event) {
      event.preventDefault();
      end();
      onHeld();
    },
    onKeyDown(event) {
      if (keyOf(event, ['i'])) onHeld();
    },
  };
}
