import { useEffect, useState, type ComponentProps } from 'react';
import { useShortcuts } from '../../../kit/use-shortcuts';

/** A screen reader or a switch can only click, which counts as a hold of this length. */
const GLANCE_MS = 2500;

/** Whether a button, or a key anywhere on the page, is being held down. */
export function useHold(shortcut: string): [held: boolean, handlers: ComponentProps<'button'>] {
  const [hold, setHold] = useState<'pressed' | 'clicked' | null>(null);
  useShortcuts({ [shortcut]: () => setHold('pressed') });

  useEffect(() => {
    if (hold === null) return undefined;
    const release = () => setHold(null);
    const over = new AbortController();
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur']) {
      addEventListener(type, release, { signal: over.signal });
    }
    const timer = hold === 'clicked' ? setTimeout(release, GLANCE_MS) : undefined;
    return () => {
      over.abort();
      clearTimeout(timer);
    };
  }, [hold]);

  const presses = (key: string) => key === ' ' || key === 'Enter';
  return [
    hold !== null,
    {
      onPointerDown: () => setHold('pressed'),
      onKeyDown(event) {
        if (!presses(event.key)) return;
        event.preventDefault();
        setHold('pressed');
      },
      onKeyUp: (event) => presses(event.key) && event.preventDefault(),
      onClick: ({ detail }) => detail === 0 && setHold('clicked'),
      onContextMenu: (event) => event.preventDefault(),
    },
  ];
}
