import type { Seat } from '../core/contract';
import type { Stock } from './fuel';
import type { CityId, GridMap, Land, RegionId } from './map';
import type { PlantNumber } from './plants';
import type { GameStep } from './table-size';

export const STARTING_MONEY = 50;

export interface GridOptions {
  readonly seats: number;
  readonly map: GridMap;
  /** Everyone sees everyone's money. */
  readonly openMoney?: boolean;
  /** Each of these takes the place of a random draw. */
  readonly regions?: readonly RegionId[];
  readonly order?: readonly Seat[];
  /** From the top, down to the Step 3 card. */
  readonly deck?: readonly PlantNumber[];
  readonly deckAfterStepThree?: readonly PlantNumber[];
}

/** What everyone can see of a player. */
export interface Company {
  readonly plants: readonly PlantNumber[];
  readonly fuel: Stock;
  /** In the order in which they were connected. */
  readonly cities: readonly CityId[];
}

export interface Player extends Company {
  readonly money: number;
  /** A secret: in this auction the seat raises by one for as long as that stays within it. */
  readonly bidLimit: number | null;
}

/** A plant under the hammer. */
export interface Lot {
  readonly plant: PlantNumber;
  /** `null` until its chooser has opened. */
  readonly best: { readonly seat: Seat; readonly amount: number } | null;
  /** Those still in, clockwise from the one who is to bid. */
  readonly bidders: readonly Seat[];
}

export type Phase =
  /** The first seat that is `waiting` puts a plant up, or leaves this round's auction. */
  | { readonly name: 'choosing' }
  | { readonly name: 'bidding'; readonly lot: Lot }
  | { readonly name: 'scrapping'; readonly seat: Seat; readonly bought: PlantNumber }
  /** The plants that are left cannot hold all of this seat's coal and oil. */
  | { readonly name: 'dumping'; readonly seat: Seat }
  | { readonly name: 'buying' }
  | { readonly name: 'building' }
  /** Every seat that is `waiting` may fire, in any order. */
  | { readonly name: 'firing' }
  | { readonly name: 'over' };

/** The part of the state that is public as it stands. */
export interface Board {
  readonly land: Land;
  readonly openMoney: boolean;
  readonly first: Seat;
  round: number;
  step: GameStep;
  /** The Step 3 card has been drawn. That step begins when the phase ends. */
  stepThreeDrawn: boolean;
  /** The leader first. */
  order: readonly Seat[];
  phase: Phase;
  /** Who has yet to finish this phase, in their order. */
  waiting: readonly Seat[];
  /** In this round's auction. */
  plantsSold: number;
  /** By number. Before step 3, only the lowest four are on sale. */
  plantMarket: readonly PlantNumber[];
  /** By number: plants from the market that are in the deck, under the Step 3 card until it is drawn. */
  buried: readonly PlantNumber[];
  /** Plants that have been seen, and have left the game. */
  retired: readonly PlantNumber[];
  fuelMarket: Stock;
}

export interface GridState extends Board {
  players: readonly Player[];
  /** From the top. Until the Step 3 card is drawn, only what lies above it. */
  deck: readonly PlantNumber[];
  /** Every plant, in the order that the buried ones take when the deck is shuffled for step 3. */
  readonly reshuffle: readonly PlantNumber[];
}
