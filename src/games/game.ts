import type * as v from 'valibot';
import type { Column, Sheet, SheetRow } from '../input/sheet';
import type { GameTypes, Rules, Seat, TowerBlocks, TowerMove } from '../rules/core/contract';
import type { Random } from '../rules/core/random';
import type { Bot, BotLevel, Hint, Placer, Situation } from './bot';
import type { Contender, Reviewer } from './reviewer';

/** The part of a set-up that every game is given, to make its own options from. */
export interface CommonOptions {
  readonly seats: number;
  /** The tower as it is first built, and rebuilt after a collapse. Empty without a tower. */
  readonly startingBlocks: TowerBlocks;
  /** A waiting seat puts a private choice off until its own turn, where the rules allow it. */
  readonly choicesWait: boolean;
  /** Who starts, in place of a seat drawn by lot. */
  readonly first?: Seat;
}

/** Every deck and every map has a name, by which the page lists it. */
export interface Named {
  readonly name: string;
}

/** The format of a game's deck or map files. Its checks throw an `InputError`. */
export interface FileFormat<Content extends Named = Named> {
  readonly builtIn: Content;
  /** Checks a file's JSON. */
  read(file: unknown): Content;
  /** For a file that may suit only some numbers of players. */
  checkSeats?(content: Content, seats: number): void;
  /** For what a save's options hold in its place, which may be an earlier release's built-in one. */
  checkSaved?(dealt: unknown): void;
  /** The file, laid out to be edited by hand. */
  write(content: Content): string;
  /** What the `check` command reports: to programs, and to people. */
  describe(content: Content): { readonly facts: object; readonly lines: readonly string[] };
}

/** The same files as spreadsheets. */
export interface SheetFormat<Content extends Named = Named> {
  /** All that a sheet may have. They are the same for every game with this kind of file. */
  readonly columns: readonly Column[];
  /** Gives the JSON of a file that passes its checks, or throws an `InputError` at a cell. */
  read(rows: readonly SheetRow[]): unknown;
  write(content: Content): Sheet;
}

/** What a game was dealt from, where it stands, and its log. */
export interface SavedPosition<G extends GameTypes = GameTypes> {
  readonly options: G['options'];
  readonly state: G['state'];
  readonly events: readonly G['event'][];
}

/** A game as an earlier revision of its rules recorded it. */
export interface OldRecord extends SavedPosition {
  readonly revision: number;
  readonly moves: readonly (GameTypes['move'] | TowerMove)[];
}

/** How a game reads the saves of its earlier revisions. A part that is missing changes nothing. */
export interface Migration<G extends GameTypes = GameTypes> {
  /**
   * Takes a record through the revisions that changed its shape and nothing of the play. It comes
   * first, and a record that it brings up to date has to replay like any of today's.
   */
  reshape?<Old extends OldRecord>(old: Old): Old;
  /**
   * The parts of the snapshot whose shape has changed, in today's. One that has today's shape must
   * stay as it is: a game that lost its replay is saved again under its old revision.
   */
  snapshot?(old: OldRecord): Partial<SavedPosition<G>>;
  /** Today's moves for the old ones. `now` gives the position after those yielded so far. */
  moves?(old: OldRecord, now: () => G['state']): Iterable<G['move'] | TowerMove>;
}

/** A game with nothing of the page in it: enough for the browser, a worker and `simulate`. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  /** The form of a seat's move. Neither the host nor a save lets any other reach the rules. */
  readonly moveSchema: v.GenericSchema<unknown, G['move']>;
  /** In a game whose catalogue entry has a `fileKind`. */
  readonly file?: FileFormat;
  /** In a game with decks. Loaded only when a spreadsheet is read or written. */
  sheet?(): Promise<SheetFormat>;
  /** It is also given the game's own choices, checked, and its file, read, each under its key. */
  options(common: CommonOptions): G['options'];
  /** Loaded only when a save of an earlier revision is opened. */
  migration?(): Promise<Migration<G>>;
  /** The bot of a level, and of a style, that the catalogue lists for this game. */
  bot(level: BotLevel, style?: string): Bot<G>;
  /** For the bots that think about how to place a block. */
  placer?(level: BotLevel, style?: string): Placer<G> | undefined;
  /** The figures that `simulate` adds to the result of a game with this log. */
  tally?(this: void, log: readonly G['event'][]): object;
  /**
   * The move that the host makes for a person who has nothing to decide or to read. `amongRivals`:
   * other people play too, at this screen or their own, and may not see this one's cards.
   */
  forcedMove?(view: G['view'], log: readonly G['event'][], amongRivals: boolean): G['move'] | null;
  /**
   * How many of its usual pauses the host waits before it makes this move, if not one. More than
   * one holds a move back even at instant speed. The log is an onlooker's.
   */
  pausesBefore?(move: G['move'], log: readonly G['event'][]): number;
  hint(situation: Situation<G>, random: Random): Hint<G>;
  /** Loaded only when a finished game is reviewed. `view` is an onlooker's, of that game. */
  reviewer?(view: G['view'], seats: readonly Contender[]): Promise<Reviewer<G>>;
}
