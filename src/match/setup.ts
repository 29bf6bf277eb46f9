import type { BotLevel } from '../games/bot';
import type { GameId } from '../games/catalogue';
import type { HandLevel } from '../hands/hand';
import type { Handicap, Preset } from '../physics/preset';
import type { Deck } from '../rules/carbon/cards';
import type { Seat } from '../rules/core/contract';
import type { GridMap, RegionId } from '../rules/power-grid/map';
import type { FactionId } from '../rules/power-play/faction-ids';

export type Player = 'human' | BotLevel;

export interface SeatSetup {
  readonly player: Player;
  /** As typed, or empty for the page to choose one. */
  readonly name: string;
  /** The simulated hand that stacks for a bot or an assisted person. `null`: a person's own. */
  readonly hand: HandLevel | null;
  readonly handicap: Handicap;
}

export interface NamedDeck {
  readonly game: GameId;
  readonly name: string;
  readonly cards: Deck;
}

/** Everything that is chosen before a game begins. */
export interface MatchSetup {
  readonly game: GameId;
  readonly seats: readonly SeatSetup[];
  readonly preset: Preset;
  /** The players' own, in place of the built-in one. */
  readonly deck?: NamedDeck;
  readonly map?: GridMap;
  /** See `Table.regions` and `Table.openMoney`. */
  readonly regions?: readonly RegionId[];
  readonly openMoney?: boolean;
  /** See `Table.factions`. */
  readonly factions?: readonly (FactionId | null)[];
  /** See `Table.first`. */
  readonly first?: Seat;
  /** See `Table.choicesWait`. It saves passing one screen round the table. */
  readonly choicesWait?: boolean;
  /** The people at the table show each other their cards, so no curtain comes between them. */
  readonly openHands?: boolean;
  /** A whole number from 0 to 2^32 - 1. */
  readonly seed: number;
}

/** What everyone at the table may know of it. The seed would give away the whole deal. */
export type TableSetup = Omit<MatchSetup, 'seed'>;

export type StackingHelp = Partial<Pick<SeatSetup, 'hand' | 'handicap'>>;

export function peopleAt({ seats }: Pick<MatchSetup, 'seats'>): Seat[] {
  return seats.flatMap(({ player }, seat) => (player === 'human' ? [seat] : []));
}
