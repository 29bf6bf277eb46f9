import { createContext, use, useEffect, useEffectEvent, type RefObject } from 'react';
import { returnFocusToPlay } from './focus';
import { keyOf } from './key-of';

/** The element that holds a game's table. While it is inert, the table's shortcuts are off too. */
export const TableArea = createContext<RefObject<HTMLElement | null> | null>(null);

/** Single keys, in lower case, wherever the focus is but in a dialog. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  const area = use(TableArea);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const key = keyOf(event, Object.keys(actions));
    if (!key || event.repeat || event.defaultPrevented) return;
    const table = area?.current;
    if (table?.inert || document.querySelector('dialog[open]')) return;
    if (table && !table.contains(document.activeElement)) returnFocusToPlay();
    event.preventDefault();
    actions[key]!();
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
