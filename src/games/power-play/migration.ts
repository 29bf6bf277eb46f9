// Revision 1 of Power Play gave a seat one response in a window, had standing orders for the whole
// table or for nobody, and showed the first player before the hands were chosen.

import { clockwise } from '../../rules/power-play/board';
import type { PlayMove } from '../../rules/power-play/move';
import type { Frame, PlayState, Responses } from '../../rules/power-play/state';
import type { PlayTypes } from '../../rules/power-play/types';
import type { Migration } from '../game';

type OldState = PlayState & { readonly responses?: Responses };

/** A seat left a window as it responded, and now stays at its head. */
function withRespondersWaiting(stack: readonly Frame[]): Frame[] {
  return stack.map((frame, depth) => {
    const response = stack[depth + 1];
    if (frame.type === 'effect' || response?.type !== 'power-play') return frame;
    return { ...frame, window: [response.seat, ...frame.window] };
  });
}

/** Hands were chosen clockwise from the first player. */
function mulliganOf(state: PlayState): Pick<PlayState, 'phase' | 'active' | 'leader'> {
  const order = clockwise(state, state.first);
  const undecided = order.slice(order.indexOf(state.active)).sort((a, b) => a - b);
  return { phase: { step: 'mulligan', undecided }, active: undecided[0]!, leader: 0 };
}

export const migration: Migration<PlayTypes> = {
  snapshot(old) {
    const { responses, ...state } = old.state as OldState;
    if (!responses) return {};
    return {
      state: {
        ...state,
        players: state.players.map((player) => ({ ...player, responses })),
        stack: withRespondersWaiting(state.stack),
        ...(state.phase.step === 'mulligan' && mulliganOf(state)),
      },
    };
  },

  /** Each second chance to respond is declined. A frame stays the same object until its window moves on. */
  *moves(old, now) {
    const respondedTo = new Map<Frame | undefined, PlayMove>();
    const secondChance = () => respondedTo.get(now().stack.at(-1));
    for (const move of old.moves as readonly PlayMove[]) {
      const cause = now().stack.at(-1);
      if (cause && move.type === 'power-play') respondedTo.set(cause, move);
      yield move;
      for (let response = secondChance(); response; response = secondChance())
        yield { type: 'decline', seat: response.seat };
    }
  },
};
