// When a room calls for its player, who may be looking at something else.

import type { ClientState, GameClient } from '../../match/client';
import type { Seat } from '../../rules/core/contract';

/** The seats that have something to do, in or out of turn. */
export function awaitedSeats({ pending }: ClientState): Seat[] {
  return [...new Set(pending.map((each) => (each.by === 'tower' ? each.seat : each.by)))];
}

/** This screen has a move to make or a block to place, right now. */
export function isAsked({ deciding, towerAction }: ClientState): boolean {
  return deciding !== null || towerAction?.drives === true;
}

/**
 * Calls once each time that the game comes round to this screen, and again for each later step
 * that finds the page out of sight. Gives the way to stop.
 */
export function callWhenAsked(
  { store }: GameClient,
  call: () => void,
  isHidden: () => boolean,
): () => void {
  let hasCalled = isAsked(store.getState());
  return store.subscribe((now, before) => {
    if (isAsked(now) && !isAsked(before) && (!hasCalled || isHidden())) call();
    // A forced move or an assistant's block is a gap within one turn.
    hasCalled = isAsked(now) || (hasCalled && awaitedSeats(now).includes(now.viewer!));
  });
}
