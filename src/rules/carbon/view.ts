import type { Seat, Viewer } from '../core/contract';
import type { ActionCard, CityCard, Deck, PlantCard } from './cards';
import type { Terms } from './terms';
import type { Phase, Turn } from './turn';

export interface PlayerView {
  readonly handSize: number;
  readonly plants: readonly PlantCard[];
  readonly cityCount: number;
  /** `null` while they lie face down: a rival's, until the game is over. */
  readonly cities: readonly CityCard[] | null;
  /** The blocks that an audit makes this seat stack as its next turn begins. */
  readonly auditBlocks: number;
  /** This seat's next turn will be skipped. */
  readonly missesTurn: boolean;
  /** The cards that this seat has to discard as its next turn begins. */
  readonly owedDiscards: number;
  /** How many of those are for a tax. The rest are for collapses. */
  readonly owedTax: number;
}

/** All that one seat, or an onlooker, may know. */
export interface CarbonView {
  readonly viewer: Viewer;
  readonly terms: Terms;
  /** The list of the cards in this game, which says nothing of where they are. */
  readonly cardList: Deck;
  /** The viewer's own. Empty for an onlooker. */
  readonly hand: readonly ActionCard[];
  readonly players: readonly PlayerView[];
  readonly supply: readonly ActionCard[];
  /** Face up, with the top card last. */
  readonly discards: readonly ActionCard[];
  readonly deckSize: number;
  /** The number on the back of the deck's top card, or 0 with no deck. */
  readonly weather: number;
  readonly cityRow: readonly CityCard[];
  readonly cityDeckSize: number;
  readonly towerHeight: number;
  readonly startingHeight: number;
  readonly discardsWait: boolean;
  readonly first: Seat;
  /** Counted from 1. */
  readonly round: number;
  readonly turn: Turn;
  readonly phase: Phase;
  /** The `turn.number` of the game's last turn, once the cities have run short. */
  readonly lastTurn: number | null;
  /** The `turn.number` of the last turn that won a city or built a plant, or 0. */
  readonly lastProgress: number;
  readonly collapses: number;
}
