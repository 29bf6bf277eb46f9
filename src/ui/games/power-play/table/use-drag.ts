import { useEffect, useEffectEvent, useState, type PointerEvent as Press } from 'react';
import { locationOf } from '../../../../rules/power-play/board';
import type { LocationId } from '../../../../rules/power-play/locations';
import type { PlayView } from '../../../../rules/power-play/view';
import { SLIP_PX } from '../../../kit/use-long-press';
import { isSameMove, moveAtSlot, type Plan } from './plan';
import { usePlayTable, type Turn } from './use-play-table';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The plan for a card that is held over a point of the screen. */
function planOver({ x, y }: Point, view: PlayView, { seat }: Turn, held: Plan): Plan {
  const under = document.elementFromPoint(x, y);
  const tile = under?.closest<HTMLElement>('[data-location]');
  if (!under || !tile || held.move) return held;
  const location = locationOf(view, tile.dataset.location as LocationId);
  const slot = under.closest<HTMLElement>('[data-slot]')?.dataset.slot;
  const piece = location.slots[Number(slot)] ?? null;
  return { ...held, move: moveAtSlot(view, seat, held, location, piece) };
}

/**
 * Dragging a card proposes what a tap on it, and then on the slot under it, would. It never
 * confirms. `plan` is that of the card alone, or `null` if it cannot be played.
 */
export function useDrag(plan: Plan | null) {
  const { view, turn, reading } = usePlayTable();
  const [grip, setGrip] = useState<(Point & { readonly pointerId: number }) | null>(null);
  const [draggedTo, setDraggedTo] = useState<Point | null>(null);

  const follow = useEffectEvent(({ pointerId, clientX: x, clientY: y }: PointerEvent) => {
    if (!turn || !plan || reading || pointerId !== grip?.pointerId) return;
    if (!draggedTo && Math.hypot(x - grip.x, y - grip.y) <= SLIP_PX) return;
    setDraggedTo({ x, y });
    const next = planOver({ x, y }, view, turn, plan);
    const isOld = next.move ? isSameMove(next.move, turn.plan.move) : !turn.plan.move;
    if (!isOld || turn.plan.card !== next.card) turn.propose(next);
  });

  useEffect(() => {
    if (!grip) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    function letGo() {
      setGrip(null);
      setDraggedTo(null);
    }
    addEventListener('pointermove', follow, { signal });
    for (const end of ['pointerup', 'pointercancel', 'contextmenu'])
      addEventListener(end, letGo, { signal });
    return () => listening.abort();
  }, [grip]);

  function pickUp({ button, isPrimary, pointerId, clientX: x, clientY: y }: Press) {
    if (plan && isPrimary && button === 0) setGrip({ pointerId, x, y });
  }

  return { draggedTo, pickUp };
}
