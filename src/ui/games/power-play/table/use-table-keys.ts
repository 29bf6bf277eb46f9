import { useEffect, useEffectEvent, useRef } from 'react';
import { takeFocus } from '../../../kit/focus';
import { bringIntoSight } from '../../../kit/in-sight';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { NO_PLAN } from '../plan/plan';
import type { Playing } from '../plan/use-playing';

const DIGITS = [...'123456789'];

/** The controls that may come next in a decision. The first that is there is the one wanted. */
const NEXT = [
  '[data-part=confirm]',
  '[data-part=keep]',
  '[data-part=proceed]',
  '[data-part^=slot-][data-target=true][tabindex="0"]',
  '[data-target=true]:not([tabindex="-1"])',
  '[data-playable=true]',
  '[data-part=pass]',
  '[data-part=decline]',
];

/** What a decision is about, which a board or a hand that scrolls must show. */
const AT_STAKE = '[data-stance=challenges], [data-stance=arrives], [aria-pressed=true]';

/** The table's shortcuts. A move takes its button away, so the focus is handed to the next. */
export function useTableKeys({ turn, moment }: Playing) {
  const table = useRef<HTMLDivElement>(null);
  const all = (selector: string) => [...table.current!.querySelectorAll<HTMLElement>(selector)];
  const named = (...parts: string[]) => parts.flatMap((part) => all(`[data-part=${part}]`))[0];
  const next = () => NEXT.flatMap(all)[0] ?? null;

  /** A shortcut brings the focus back to the table, so that Enter cannot press a button left behind. */
  function press(control: HTMLElement | undefined) {
    takeFocus(control ?? next());
    control?.click();
  }

  const handOn = useEffectEvent(() => {
    const { activeElement, body } = document;
    const isElsewhere = activeElement !== body && !table.current!.contains(activeElement);
    if (!turn || turn.refusal || isElsewhere) return;
    all(AT_STAKE).forEach(bringIntoSight);
    takeFocus(next());
  });
  useEffect(() => handOn(), [moment, turn?.plan]);

  useShortcuts({
    ...Object.fromEntries(
      DIGITS.map((digit, place) => [digit, () => press(all('[data-part^=card-]')[place])]),
    ),
    escape: () => turn?.propose(NO_PLAN),
    f: () => press(named('rule')),
    h: () => press(named('hint')),
    o: () => press(named('orders')),
    p: () => press(named('pass', 'decline')),
  });
  return table;
}
