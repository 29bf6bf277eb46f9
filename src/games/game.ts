import type * as v from 'valibot';
import type { Deck } from '../rules/carbon/cards';
import type { DeckFault } from '../rules/carbon/deck-fault';
import type { GameTypes, Rules, Seat, TowerBlocks, TowerMove } from '../rules/core/contract';
import type { Random } from '../rules/core/random';
import type { GridMap, RegionId } from '../rules/power-grid/map';
import type { FactionId } from '../rules/power-play/faction-ids';
import type { Bot, BotLevel, Hint, Placer, Situation } from './bot';

/** What the table brings to a game, from which the game makes its own options. */
export interface Table {
  readonly seats: number;
  /** The tower as it is first built, and rebuilt after a collapse. Empty without a tower. */
  readonly startingBlocks: TowerBlocks;
  /** A waiting seat puts a private choice off until its own turn, where the rules allow it. */
  readonly choicesWait: boolean;
  /** Who starts, in place of a seat drawn by lot. */
  readonly first?: Seat;
  /** In place of the built-in one. */
  readonly deck?: Deck;
  readonly map?: GridMap;
  /** The part of the map to play on, in place of one drawn by lot. */
  readonly regions?: readonly RegionId[];
  /** Everyone sees everyone's money. */
  readonly openMoney?: boolean;
  /** By seat. `null` is drawn by lot. */
  readonly factions?: readonly (FactionId | null)[];
}

/** A game's deck, and what it asks of any that takes its place. */
export interface Cards {
  readonly builtIn: Deck;
  /** Whether action cards can be marked for four players, as cities can. */
  readonly marksActions: boolean;
  readonly fault: (deck: Deck) => DeckFault | null;
}

/** What a game was dealt from, where it stands, and its log. */
export interface Snapshot<G extends GameTypes = GameTypes> {
  readonly options: G['options'];
  readonly state: G['state'];
  readonly events: readonly G['event'][];
}

/** A game as an earlier revision of its rules recorded it. */
export interface OldRecord extends Snapshot {
  readonly revision: number;
  readonly moves: readonly (GameTypes['move'] | TowerMove)[];
}

/** How a game reads the saves of its earlier revisions. A part that is missing changes nothing. */
export interface Migration<G extends GameTypes = GameTypes> {
  /**
   * The parts of the snapshot whose shape has changed, in today's. One that has today's shape must
   * stay as it is: a game that lost its replay is saved again under its old revision.
   */
  snapshot?(old: OldRecord): Partial<Snapshot<G>>;
  /** Today's moves for the old ones. `now` gives the position after those yielded so far. */
  moves?(old: OldRecord, now: () => G['state']): Iterable<G['move'] | TowerMove>;
}

/** A game with nothing of the page in it: enough for the browser, a worker and `simulate`. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  /** The form of a seat's move. The host lets nothing else reach the rules. */
  readonly moveSchema: v.GenericSchema<unknown, G['move']>;
  /** Missing if no deck file can take the place of its cards. */
  readonly cards?: Cards;
  /** The built-in one. Missing if the game is not played on a map. */
  readonly map?: GridMap;
  options(table: Table): G['options'];
  /** Loaded only when a save of an earlier revision is opened. */
  migration?(): Promise<Migration<G>>;
  /** The bot of a level that the catalogue lists for this game. */
  bot(level: BotLevel): Bot<G>;
  /** For the bots that think about how to place each block. */
  readonly placers?: Partial<Record<BotLevel, Placer<G>>>;
  /** The figures that `simulate` adds to the result of a game with this log. */
  tally?(log: readonly G['event'][]): object;
  /** The move that the host makes for a person who has nothing to decide or to read. */
  forcedMove?(
    view: G['view'],
    log: readonly G['event'][],
    screenIsPassed: boolean,
  ): G['move'] | null;
  /**
   * How many of its usual pauses the host waits before it makes this move, if not one. More than
   * one holds a move back even at instant speed. The log is an onlooker's.
   */
  pausesBefore?(move: G['move'], log: readonly G['event'][]): number;
  hint(situation: Situation<G>, random: Random): Hint<G>;
}
