import type { Viewer } from '../core/contract';
import type { Card } from './cards';
import type { ReactorEvent } from './log';
import type { Board, ReactorState } from './state';

export interface PlayerView {
  readonly handSize: number;
  readonly tokens: number;
}

/** All that one seat, or an onlooker, may know. */
export interface ReactorView extends Readonly<Board> {
  readonly viewer: Viewer;
  /** The viewer's own. Empty for an onlooker. */
  readonly hand: readonly Card[];
  readonly players: readonly PlayerView[];
  readonly drawPileSize: number;
}

export function boardOf(board: Board): Board {
  const { discards, meter, direction, turn, phase, first, leader, round, turnNumber } = board;
  return { discards, meter, direction, turn, phase, first, leader, round, turnNumber };
}

export function viewOf(state: ReactorState, viewer: Viewer): ReactorView {
  return {
    ...boardOf(state),
    viewer,
    hand: viewer === null ? [] : state.players[viewer]!.hand,
    players: state.players.map(({ hand, tokens }) => ({ handSize: hand.length, tokens })),
    drawPileSize: state.drawPile.length,
  };
}

export function viewEvent(event: ReactorEvent, viewer: Viewer): ReactorEvent {
  if (event.type !== 'cards-drawn' || event.seat === viewer) return event;
  return { type: event.type, seat: event.seat, count: event.count, cards: null };
}
