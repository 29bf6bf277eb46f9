import type { Seat, TowerBlocks } from '../core/contract';
import type { RandomWord } from '../core/random';
import type { ActionCard, CityCard, Deck, PlantCard } from './cards';
import type { Scenario } from './scenario';
import type { Terms } from './terms';
import type { Phase, Turn } from './turn';

export interface CarbonOptions {
  readonly seats: number;
  /** Who starts, in place of a seat drawn by lot. */
  readonly first?: Seat;
  readonly deck: Deck;
  /** The tower as it is first built, and rebuilt after a collapse. */
  readonly startingBlocks: TowerBlocks;
  /**
   * A waiting seat owes its penalty for a collapse, and pays it as its own turn begins. This is how
   * the game starts, and `set-discards-wait` changes it.
   */
  readonly discardsWait: boolean;
  readonly scenario?: Scenario;
  /** Neither of our variants goes with a scenario. */
  readonly quick?: true;
  /** By seat: the green plants that it begins with. */
  readonly headStart?: readonly number[];
}

export interface Player {
  readonly hand: readonly ActionCard[];
  readonly plants: readonly PlantCard[];
  readonly cities: readonly CityCard[];
  readonly auditBlocks: number;
  readonly missesTurn: boolean;
  readonly owedDiscards: number;
  /** Missing until this seat is first taxed. */
  readonly owedTax?: number;
}

/** Every pile has its top card last. The fields that a view repeats are explained there. */
export interface CarbonState {
  readonly cardList: Deck;
  /** In place of the game's own. */
  readonly terms?: Terms;
  readonly startingBlocks: TowerBlocks;
  readonly discardsWait: boolean;
  readonly randomWord: RandomWord;
  readonly players: readonly Player[];
  readonly deck: readonly ActionCard[];
  readonly supply: readonly ActionCard[];
  readonly discards: readonly ActionCard[];
  readonly cityDeck: readonly CityCard[];
  readonly cityRow: readonly CityCard[];
  readonly tower: TowerBlocks;
  readonly first: Seat;
  readonly turn: Turn;
  readonly phase: Phase;
  readonly lastTurn: number | null;
  readonly lastProgress: number;
  readonly collapses: number;
}
