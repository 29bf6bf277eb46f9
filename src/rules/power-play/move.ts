import type { Seat } from '../core/contract';
import type { CardKind } from './cards';
import type { LocationId } from './locations';
import type { Order } from './state';

export type PlayMove = { readonly seat: Seat } & (
  | { readonly type: 'keep' | 'mulligan' }
  /** Into an open slot, or `onto` a card: an agent attacks it, and a quest replaces it. */
  | {
      readonly type: 'deploy';
      readonly card: string;
      readonly location: LocationId;
      readonly onto?: string;
    }
  | { readonly type: 'power-play'; readonly card: string }
  | { readonly type: 'use-rule' }
  | { readonly type: 'use-location'; readonly location: LocationId }
  | { readonly type: 'pass' }
  /** Makes no response. */
  | { readonly type: 'decline' }
  | { readonly type: 'choose'; readonly option: string }
  | { readonly type: 'order'; readonly kind: CardKind; readonly order: Order }
  /** Takes the next step of the end of the round. */
  | { readonly type: 'proceed' }
);

export type MoveOf<Type extends PlayMove['type']> = Extract<PlayMove, { type: Type }>;
