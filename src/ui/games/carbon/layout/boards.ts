import { useState } from 'react';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Choice } from '../choice/choice';

/** Those that take turns on a small screen. Each is also a `data-part`. */
export const BOARDS = ['cities', 'supply', 'plants'] as const;
export type Board = (typeof BOARDS)[number];

/** The board that the viewer has to see now, or `null` if any will do. */
export function boardNeeded(view: CarbonView, choice: Choice | null): Board | null {
  if (choice?.kind === 'claim') return 'cities';
  if (view.turn.seat !== view.viewer) return null;
  const opening = view.phase.step === 'action' && view.turn.actions.length === 0;
  return opening || view.phase.step === 'reward' ? 'supply' : null;
}

/** The open board: the player's to change, and changed for them when another comes to be needed. */
export function useOpenBoard(needed: Board | null) {
  const [open, setOpen] = useState<Board>(needed ?? 'supply');
  const [met, setMet] = useState(needed);
  if (needed !== met) {
    setMet(needed);
    if (needed) setOpen(needed);
  }
  return [open, setOpen] as const;
}
