import type { Json, Seat } from '../core/contract';
import type { ActionCard, CityCard, EventCard, FuelledSource, PlantCard } from './cards';
import type { CarbonResult, Purpose } from './turn';

/** Who brought the tower down: the seat whose turn it is, a waiting seat, or nobody knows. */
export type CollapseCause =
  | { readonly cause: 'active' | 'bystander'; readonly seat: Seat }
  | { readonly cause: 'unknown'; readonly seat: null };

/** The log. Every card that moves, moves in one of these. */
export type CarbonEvent =
  | { readonly type: 'game-started'; readonly seats: number; readonly first: Seat }
  /** Deck to hand. `cards` is `null` for all but the seat that drew them. */
  | {
      readonly type: 'cards-drawn';
      readonly seat: Seat;
      readonly count: number;
      readonly cards: readonly ActionCard[] | null;
    }
  | { readonly type: 'supply-refilled'; readonly cards: readonly ActionCard[] }
  | { readonly type: 'cities-dealt'; readonly cities: readonly CityCard[] }
  | { readonly type: 'deck-reshuffled'; readonly count: number }
  /** Deck to discard pile. */
  | { readonly type: 'discards-turned-up'; readonly cards: readonly ActionCard[] }
  | { readonly type: 'turn-started'; readonly seat: Seat; readonly round: number }
  /** In place of `turn-started`, for a seat that has to sit this one out. */
  | { readonly type: 'turn-missed'; readonly seat: Seat; readonly round: number }
  /** Supply to hand. A `free` card is the reward of an event, and no action. */
  | {
      readonly type: 'card-taken';
      readonly seat: Seat;
      readonly card: ActionCard;
      readonly free: boolean;
    }
  | { readonly type: 'reward-declined'; readonly seat: Seat }
  | {
      readonly type: 'plant-built';
      readonly seat: Seat;
      readonly card: PlantCard;
      readonly from: 'hand' | 'supply';
    }
  /** Its block fell, so it goes back to the hand. */
  | { readonly type: 'plant-returned'; readonly seat: Seat; readonly card: PlantCard }
  /** What the event does follows as entries of its own. */
  | { readonly type: 'event-played'; readonly seat: Seat; readonly card: EventCard }
  | { readonly type: 'demand-lowered'; readonly city: CityCard; readonly demand: number }
  | { readonly type: 'carbon-captured'; readonly seat: Seat; readonly blocks: number }
  | {
      readonly type: 'rival-audited';
      readonly seat: Seat;
      readonly rival: Seat;
      readonly blocks: number;
    }
  /** The rival owes so many more discards, which is 0 if they have no more to lose. */
  | {
      readonly type: 'rival-taxed';
      readonly seat: Seat;
      readonly rival: Seat;
      readonly discards: number;
    }
  | {
      readonly type: 'energy-purchased';
      readonly seat: Seat;
      readonly rival: Seat;
      readonly energy: number;
    }
  | { readonly type: 'energy-gained'; readonly seat: Seat; readonly energy: number }
  | {
      readonly type: 'activation-started';
      readonly seat: Seat;
      readonly source: FuelledSource;
      readonly plants: number;
    }
  | { readonly type: 'card-paid'; readonly seat: Seat; readonly card: ActionCard }
  | {
      readonly type: 'plants-activated';
      readonly seat: Seat;
      readonly source: FuelledSource;
      readonly plants: number;
      readonly energy: number;
    }
  | {
      readonly type: 'blocks-required';
      readonly seat: Seat;
      readonly blocks: number;
      readonly purpose: Purpose;
    }
  | { readonly type: 'block-stacked'; readonly seat: Seat; readonly height: number }
  | { readonly type: 'table-bumped'; readonly seat: Seat | null }
  /** `height` counts the block that toppled it, if one did. `why` is the physics' account. */
  | ({
      readonly type: 'tower-collapsed';
      readonly height: number;
      readonly why: Json;
      readonly insured?: true;
    } & CollapseCause)
  /** The seat that toppled it misses no turn. Its cards follow. */
  | { readonly type: 'insurance-paid'; readonly seat: Seat }
  | { readonly type: 'tower-rebuilt'; readonly height: number }
  /** Every block was in use, so the top half came off. */
  | { readonly type: 'tower-cut'; readonly height: number }
  /** The penalty for a collapse, or a tax. */
  | { readonly type: 'card-discarded'; readonly seat: Seat; readonly card: ActionCard }
  /** The penalty for a collapse has to wait for this seat's next turn. */
  | { readonly type: 'discard-owed'; readonly seat: Seat }
  | { readonly type: 'discards-wait-set'; readonly seat: Seat; readonly on: boolean }
  | { readonly type: 'actions-passed'; readonly seat: Seat; readonly actions: number }
  /** No action was legal. */
  | { readonly type: 'actions-forfeited'; readonly seat: Seat; readonly actions: number }
  /** The turn's whole `energy`, of which `green` came from green plants. */
  | {
      readonly type: 'energy-counted';
      readonly seat: Seat;
      readonly energy: number;
      readonly green: number;
    }
  | { readonly type: 'cities-won'; readonly seat: Seat; readonly cities: readonly CityCard[] }
  | { readonly type: 'events-discarded'; readonly seat: Seat; readonly cards: readonly EventCard[] }
  /** After this seat's turn, the cities have run short or only one of the game's rounds is left. */
  | { readonly type: 'last-round'; readonly seat: Seat }
  /** One more round with no city won and no plant built ends the game. */
  | { readonly type: 'stalemate-warning' }
  | { readonly type: 'game-over'; readonly result: CarbonResult };
