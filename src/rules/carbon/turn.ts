import type { Result, Seat } from '../core/contract';
import type { CityId, EventCard, FuelledSource, PlantCard, Price } from './cards';

/** Where a cube stands on the player mat, or `pass` for one that was left unspent. */
export type ActionSpace = 'take' | 'play' | FuelledSource | 'pass';

/** The turn in progress. All of it is public. */
export interface Turn {
  readonly seat: Seat;
  /** Counted from 1, over all seats, missed turns included. */
  readonly number: number;
  /** The actions taken so far, in order. */
  readonly actions: readonly ActionSpace[];
  /** How many plants of each type have run. */
  readonly activated: Readonly<Record<FuelledSource, number>>;
  /** The events played, where they stay face up until the turn ends. */
  readonly events: readonly EventCard[];
  /** One entry for each time that an event lowered a demand. */
  readonly discounts: readonly { readonly city: CityId; readonly discount: number }[];
  /** The blocks that events can still save. */
  readonly capture: number;
  /** Once an event boosts gas: what that adds to `each` gas plant, and has `made` so far. */
  readonly gasBonus?: { readonly each: number; readonly made: number };
  /** Once an event insures the turn: the cards that a collapse would draw. */
  readonly insurance?: number;
  /** The energy from events, bought from rivals or not. */
  readonly purchased: number;
}

/** What the blocks are being stacked for. */
export type Purpose =
  | { readonly for: 'take' }
  | { readonly for: 'build'; readonly plant: PlantCard }
  | { readonly for: 'activate'; readonly source: FuelledSource; readonly plants: number }
  | { readonly for: 'audit' }
  /** A scenario's `openingBlocks`. */
  | { readonly for: 'opening' };

/** What the game is waiting for. All of it is public. */
export type Phase =
  /** The active seat's next action: `take`, `build`, `play-event`, `activate` or `pass`. */
  | { readonly step: 'action' }
  /** `pay`, card by card, until nothing is `owed`. */
  | {
      readonly step: 'paying';
      readonly source: FuelledSource;
      readonly plants: number;
      readonly owed: Price;
    }
  /** An event's free cards: `take` or `decline`. */
  | { readonly step: 'reward'; readonly takes: number }
  /** The tower's answer for block number `block` (from 1) of `of`. */
  | {
      readonly step: 'stacking';
      readonly purpose: Purpose;
      readonly block: number;
      readonly of: number;
    }
  /** The penalty for a collapse, or a tax: `discard`, once for each of `seats`, in any order. */
  | {
      readonly step: 'discarding';
      readonly seats: readonly Seat[];
      /** Discards that were owed come before the turn opens. Any others follow a collapse. */
      readonly next: 'open-turn' | 'end-turn' | 'play-on';
      /** So many of the active seat's are for a tax. */
      readonly tax?: number;
    }
  /** `claim-cities`. Skipped when the turn's energy reaches none. */
  | { readonly step: 'cities' }
  | { readonly step: 'over'; readonly result: CarbonResult };

export interface CarbonResult extends Result {
  readonly ending: 'cities' | 'stalemate' | 'turns' | 'collapse';
}
