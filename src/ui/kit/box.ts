import { lazy, type ComponentType } from 'react';
import type { GameId } from '../../games/catalogue';
import type { Named } from '../../games/game';
import type { Choices } from '../../match/setup';
import type { OwnFile } from '../../storage/own-files';
import type { GameScreen } from './game-screen';
import type { Guide } from './guide';
import type { Help } from './help/help';
import type { RivalProfile } from './RivalNote';
import type { NamedSeat } from './seats';

/** The deck or map in a set-up form. */
export interface ChosenFile<Content extends Named = Named> {
  readonly game: GameId;
  /** `null` for the built-in one. */
  readonly chosen: OwnFile<Content> | null;
  /** It came with the form, from its editor, so there is no other to choose. */
  readonly isBrought: boolean;
  readonly onChoose: (entry: OwnFile | null) => void;
}

/** For the fields that a game adds to the set-up form. An invalid one holds the start back. */
export interface FieldsProps<Own = Choices, Content extends Named = Named> {
  readonly title: string;
  readonly seats: readonly NamedSeat[];
  /** Those that the game's catalogue entry declares. */
  readonly choices: Own;
  readonly onChange: (choices: Own) => void;
  readonly file: ChosenFile<Content>;
}

/** Where a game joins the page. Nothing in its box is loaded until it is wanted. */
export interface Box {
  readonly title: string;
  readonly blurb: string;
  readonly credit: string;
  readonly cover: string;
  readonly minutes: number;
  /** Nobody holds cards, so there are none to show each other. */
  readonly handless?: true;
  /** Its rules draw the whole order of play, so nobody can be chosen to start. */
  readonly drawsOrder?: true;
  /** What the set-up form calls `choicesWait`, if the rules have a use for it. */
  readonly choicesWait?: { readonly name: string; readonly about: string };
  /** From `lazyFields`. */
  readonly Fields?: ComponentType<FieldsProps>;
  /** The same, for those that choose how long the game is. They come before all others. */
  readonly LengthFields?: ComponentType<FieldsProps>;
  /** For a game whose catalogue entry lists rivals: what the set-up form shows of each style. */
  profiles?(): Promise<(style: string) => RivalProfile>;
  open(): Promise<GameScreen>;
  help(): Promise<Help>;
  /** Its guided first game, if it has one. */
  guide?(): Promise<Guide>;
}

/** Forgets the fields' types. The form hands them only what their own game's schemas have passed. */
export function lazyFields<Own, Content extends Named>(
  load: () => Promise<ComponentType<FieldsProps<Own, Content>>>,
): ComponentType<FieldsProps> {
  return lazy(async () => ({ default: (await load()) as unknown as ComponentType<FieldsProps> }));
}
