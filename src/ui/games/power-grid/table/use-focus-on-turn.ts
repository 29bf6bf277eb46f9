import { useEffect, useEffectEvent, useRef } from 'react';
import { takeFocus } from '../../../kit/focus';
import { useShortcuts } from '../../../kit/use-shortcuts';
import type { Planning } from '../plan/use-planning';

const CONFIRM = ['[data-advised=true]', '[data-part=confirm]', '[data-part=decision] button'];

/** Where a decision begins, if not at its button. */
const STARTS = {
  bid: '[data-part=on-sale] [aria-disabled=false]',
  scrap: '[data-part=mat] [aria-disabled=false]',
  buy: '[data-part=enough]',
  build: "[data-board=map] button[tabindex='0']",
  dump: null,
  fire: null,
};

/** A move takes its button away, so the keyboard is handed the next one that is needed. */
export function useFocusOnTurn({ turn, moment, advice }: Planning) {
  const table = useRef<HTMLDivElement>(null);
  const kind = turn?.plan.kind;
  const advised = advice?.status === 'given';
  const picked = turn && 'plant' in turn.plan ? turn.plan.plant : null;

  function focusFirst(selectors: readonly string[]): void {
    if (document.querySelector('dialog[open]')) return;
    const controls = selectors.flatMap((each) => [
      ...table.current!.querySelectorAll<HTMLElement>(each),
    ]);
    takeFocus(controls.find((control) => control.offsetWidth > 0) ?? null);
  }

  const begin = useEffectEvent(() => {
    const { activeElement, body } = document;
    if (!kind || (activeElement !== body && !table.current!.contains(activeElement))) return;
    focusFirst(CONFIRM);
    const start = STARTS[kind];
    // A city with the focus is singled out on the map, which would only puzzle a finger or a mouse.
    const byKeys = document.activeElement!.matches(':focus-visible');
    if (start && (byKeys || kind !== 'build')) focusFirst([start]);
  });
  const toConfirm = useEffectEvent(() => focusFirst(CONFIRM));

  useEffect(() => begin(), [moment]);
  useEffect(() => (advised ? toConfirm() : undefined), [advised]);
  useEffect(() => (picked === null ? undefined : toConfirm()), [picked]);
  useShortcuts({ b: () => focusFirst(CONFIRM) });
  return table;
}
