// A move takes its button away, so after each step the keyboard is handed the next control.

import { useEffect, useRef, type RefObject } from 'react';
import { scrollToShow, focusFirst, takeFocus } from '../focus';
import type { TableState } from './use-table';

const PROMPT = '[data-part=prompt] [role=status]';

/** Where a game wants the focus now. */
export interface FocusPlan {
  /** Selectors. The first control on show takes the focus, and if none does, the prompt has it. */
  readonly targets: readonly string[];
  /** The focus moves with each decision and each hint, and also whenever this changes. */
  readonly step?: unknown;
  /** Selectors for what the step is about, which a part that scrolls has to show. */
  readonly reveal?: readonly string[];
}

/** The control that had the keyboard has gone, or it was the tower and the tower is still. */
function isLost(focused: Element, { state }: TableState): boolean {
  if (focused === document.body || getComputedStyle(focused).visibility === 'hidden') return true;
  return !state.towerAction && focused.matches('[data-tower-stage] [tabindex="-1"]');
}

export function useTableFocus(
  root: RefObject<HTMLElement | null>,
  table: TableState,
  { targets, step, reveal = [] }: FocusPlan,
): void {
  const { turnKey, hint } = table;
  // `origin` had the focus before this step, and gets it back if the draft is put down.
  const last = useRef({ turnKey: '', step, hint, origin: null as HTMLElement | null });

  useEffect(() => {
    const [within, was] = [root.current!, last.current];
    const focused = document.activeElement ?? document.body;
    const sameTurn = was.turnKey === turnKey;
    last.current = { turnKey, step, hint, origin: sameTurn ? was.origin : null };

    const isElsewhere = focused !== document.body && !within.contains(focused);
    if (isElsewhere || document.querySelector('dialog[open]')) return;

    const stepped = !sameTurn || was.step !== step || (hint !== null && hint !== was.hint);
    if (stepped) for (const selector of reveal) scrollToShow(within.querySelector(selector));

    if (isLost(focused, table)) {
      takeFocus(last.current.origin);
      if (isLost(document.activeElement!, table)) focusFirst(within, [PROMPT]);
    } else if (!stepped) return;

    const moved = focusFirst(within, ['[data-advised=true]', ...targets]);
    if (moved && moved !== focused && focused instanceof HTMLButtonElement)
      last.current.origin = focused;
  });
}
