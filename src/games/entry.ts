import type * as v from 'valibot';
import type { BotLevel } from './bot';
import type { Game } from './game';

/** What players may bring a file of. The backup's format has a list for each kind. */
export type FileKind = 'deck' | 'map';

/** A set-up choice of one game's own. Its key is the same in a save, a link and the stored form. */
export interface Choice<Value = unknown> {
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Throws an `InputError` if the value does not suit so many players. */
  checkSeats?(value: Value, seats: number): void;
  /** With this choice made, the rules may take as few players as this. */
  readonly fewestSeats?: number;
  /** Reads a link's parameter, or throws an `InputError`. Without this, no link makes the choice. */
  fromLink?(text: string, seats: number): Value;
  /** It refers to the game's file, so the set-up form forgets it when that changes. */
  readonly followsFile?: true;
}

/** What can be known of a game without loading it. The first screen has it, so it must be small. */
export interface CatalogueEntry {
  readonly fewestSeats: number;
  readonly mostSeats: number;
  readonly bots: readonly BotLevel[];
  /** The styles in which its bots can play, each with the name of its rival. */
  readonly rivals?: Readonly<Record<string, string>>;
  /** The shape of its tower's blocks, or `null` if it has no tower. */
  readonly shape: 'hex' | 'cube' | null;
  /** The key of a choice that may name another shape. `shapeOf` gives the one that is played with. */
  readonly shapeKey?: string;
  /** No seat ever knows more than another, so every game of it begins with `openHands`. */
  readonly noSecrets?: true;
  /** Its rules say what happens when the table is jolted. */
  readonly tableBumps?: true;
  readonly choices?: Readonly<Record<string, Choice>>;
  /** The players' own file is one more choice, under this key. `Game.file` has its format. */
  readonly fileKind?: FileKind;
  /** The round that a saved state has reached, if that is not its `round`. The state is unchecked. */
  roundOf?(state: unknown, seats: number): number | undefined;
  load(): Promise<Game>;
  /** The game without its `file` and `sheet`, where those are worth not fetching. */
  loadWithoutFile?(): Promise<Game>;
}
