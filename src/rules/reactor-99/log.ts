import type { Seat } from '../core/contract';
import type { Card } from './cards';
import type { Direction } from './state';

export type ReactorEvent =
  /** `tokens` are every seat's. */
  | {
      readonly type: 'round-began';
      readonly round: number;
      readonly leader: Seat;
      readonly tokens: readonly number[];
    }
  /** `cards` is `null` for all but the seat that drew them. */
  | {
      readonly type: 'cards-drawn';
      readonly seat: Seat;
      readonly count: number;
      readonly cards: readonly Card[] | null;
    }
  | { readonly type: 'draw-pile-emptied' }
  | { readonly type: 'turn-began'; readonly seat: Seat; readonly owed: number }
  /** It has no cards left. */
  | { readonly type: 'seat-skipped'; readonly seat: Seat }
  /** It took the meter `from` one reading `to` another. */
  | {
      readonly type: 'card-played';
      readonly seat: Seat;
      readonly card: Card;
      readonly from: number;
      readonly to: number;
    }
  | { readonly type: 'direction-changed'; readonly direction: Direction }
  | { readonly type: 'extra-declined'; readonly seat: Seat }
  /** `tokens` are those that the seat has left. */
  | {
      readonly type: 'overloaded';
      readonly seat: Seat;
      readonly shown: readonly Card[];
      readonly meter: number;
      readonly tokens: number;
    }
  | { readonly type: 'round-washed' }
  | { readonly type: 'game-over'; readonly winner: Seat; readonly tokens: readonly number[] };

export type EventOf<Type extends ReactorEvent['type']> = Extract<ReactorEvent, { type: Type }>;
