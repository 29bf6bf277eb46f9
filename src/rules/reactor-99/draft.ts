import type { Step } from '../core/contract';
import type { ReactorEvent } from './log';
import type { ReactorState } from './state';
import type { ReactorTypes } from './types';

/** A step in the making. Its state is a copy, which the rules change in place. */
export interface Draft extends Step<ReactorTypes> {
  readonly events: ReactorEvent[];
  revealed: boolean;
}

export function draftOf(state: ReactorState): Draft {
  return {
    state: {
      ...state,
      players: state.players.map(({ hand, tokens }) => ({ hand: [...hand], tokens })),
      drawPile: [...state.drawPile],
      discards: [...state.discards],
      turn: { ...state.turn },
    },
    events: [],
    revealed: false,
  };
}
