import { use, useEffect, useEffectEvent } from 'react';
import { returnFocusToPlay } from './focus';
import { keyOf } from './key-of';
import { TableArea } from './table-area';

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
