import { useEffect, useEffectEvent } from 'react';

/** Single keys, in lower case, wherever the focus is but in a dialog. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const action = actions[event.key.toLowerCase()];
    if (!action || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
