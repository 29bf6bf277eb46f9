import { useEffect, useRef } from 'react';
import { takeFocus } from '../../parts/focus';
import { useShortcuts } from '../../parts/use-shortcuts';
import type { Planning } from '../plan/use-planning';

const PANEL = [
  '[data-advised=true]',
  '[data-part=enough]',
  '[data-part=confirm]',
  '[data-part=decision] button',
];

/** Plants that are waiting to be picked come before the panel. */
const PICKS = ['[data-part=on-sale]', '[data-part=mat][data-picking=true]'].map(
  (cards) => `${cards} [aria-disabled=false]`,
);

function focusFirst(table: HTMLElement, selectors: readonly string[]): void {
  const controls = selectors.flatMap((each) => [...table.querySelectorAll<HTMLElement>(each)]);
  takeFocus(controls.find((control) => control.offsetWidth > 0) ?? null);
}

/** A move takes its button away, so the keyboard is handed the next one that is needed. */
export function useFocusOnTurn({ turn, moment, advice }: Planning) {
  const table = useRef<HTMLDivElement>(null);
  const deciding = turn !== null;
  const advised = advice?.status === 'given';
  const picked = turn && 'plant' in turn.plan ? turn.plan.plant : null;

  useEffect(() => {
    const { activeElement } = document;
    const adrift = activeElement === document.body || table.current!.contains(activeElement);
    if (!deciding || !adrift || activeElement?.closest('dialog')) return;
    focusFirst(table.current!, advised || picked !== null ? PANEL : [...PICKS, ...PANEL]);
  }, [deciding, moment, advised, picked]);

  useShortcuts({ b: () => focusFirst(table.current!, ['[data-part=confirm]', ...PANEL]) });
  return table;
}
