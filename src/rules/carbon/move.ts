import type { Seat } from '../core/contract';
import type { CardId, CityId, FuelledSource } from './cards';

/** What an event is aimed at. One whose effects need no target is aimed at `null`. */
export type Target =
  /** A city in the row. */
  | { readonly kind: 'city'; readonly city: CityId }
  | { readonly kind: 'rival'; readonly rival: Seat }
  /** A plant in the supply. */
  | { readonly kind: 'plant'; readonly card: CardId };

export interface Activation {
  readonly source: FuelledSource;
  readonly plants: number;
  /** How many of those plants are paid for with the substitute price. */
  readonly substitutes: number;
}

export type CarbonMove = { readonly seat: Seat } & (
  | { readonly type: 'take'; readonly card: CardId }
  | { readonly type: 'build'; readonly card: CardId }
  | { readonly type: 'play-event'; readonly card: CardId; readonly target: Target | null }
  /** Followed by one `pay` for each card. */
  | ({ readonly type: 'activate' } & Activation)
  | { readonly type: 'pay'; readonly card: CardId }
  /** Turns down an event's free card. */
  | { readonly type: 'decline' }
  /** Leaves the rest of the turn's actions unspent, in a game that allows it. */
  | { readonly type: 'pass' }
  | { readonly type: 'discard'; readonly card: CardId }
  /** Turns the table's option on or off. It is open to whoever is asked to discard. */
  | { readonly type: 'set-discards-wait'; readonly on: boolean }
  /** Ends the turn. The cities may come in any order, and there may be none. */
  | { readonly type: 'claim-cities'; readonly cities: readonly CityId[] }
);

export type MoveOf<Type extends CarbonMove['type']> = Extract<CarbonMove, { type: Type }>;
