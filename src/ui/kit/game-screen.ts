import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Lesson } from '../../games/reviewer';
import type { GameClient } from '../../match/client';
import type { GameTypes, Result, Seat } from '../../rules/core/contract';
import type { SeatTheme } from './SeatBadge';
import type { NamedSeat } from './seats';

export interface TableProps<G extends GameTypes> {
  readonly client: GameClient<G>;
  readonly seats: readonly NamedSeat[];
  readonly paused: boolean;
}

export interface ScoreProps<G extends GameTypes> {
  readonly view: G['view'];
  readonly log: readonly G['event'][];
  readonly result: Result;
  readonly seats: readonly NamedSeat[];
}

export interface CountProps<G extends GameTypes> extends ScoreProps<G> {
  /** How many of the ceremony's steps to show. */
  readonly shown: number;
  /** The winner has yet to be named. */
  readonly counting: boolean;
}

/** A game's own way to reveal its result, a step at a time, and then to tell how it came about. */
export interface Ceremony<G extends GameTypes = GameTypes> {
  /** It stands in the winner's place during the count. */
  readonly title: string;
  steps(finished: ScoreProps<G>): number;
  readonly Count: ComponentType<CountProps<G>>;
  story(finished: ScoreProps<G>): readonly { readonly icon: LucideIcon; readonly line: string }[];
}

export interface LogLine {
  readonly seat: Seat | null;
  readonly text: string;
  /** A `heading` opens a turn; an `alarm` is bad news for everyone; a summary leaves out a `detail`. */
  readonly tone: 'heading' | 'plain' | 'detail' | 'alarm';
  /** The rival at whom it was aimed. */
  readonly against?: Seat;
}

/** An event that the replay's timeline shows. */
export type EventMark =
  | { readonly kind: 'city'; readonly seat: Seat }
  | { readonly kind: 'collapse' };

export interface LessonProps<G extends GameTypes> {
  readonly lesson: Lesson<G>;
  /** The decider's, just before the decision. */
  readonly view: G['view'];
  readonly seats: readonly NamedSeat[];
}

/** All that the shell needs in order to show a game. */
export interface GameScreen<G extends GameTypes = GameTypes> {
  /** Fills the window, leaving its top right corner (`--menu-width`) to the shell's menu. */
  readonly Table: ComponentType<TableProps<G>>;
  readonly Score: ComponentType<ScoreProps<G>>;
  /** The ending's headline, where the names of the winners would not do. */
  outcome?(finished: ScoreProps<G>): string | null;
  /** Without one, the game ends on its `Score`. */
  ceremony?(): Promise<Ceremony<G>>;
  /** In place of the usual ending, which it is given as its children. */
  readonly Ending?: ComponentType<{ readonly children: ReactNode }>;
  /** By seat, from an onlooker's view, where the players have colours or faces of the game's own. */
  readonly seatThemes?: (view: G['view'], seats: readonly NamedSeat[]) => readonly SeatTheme[];
  /** `null` for an event that is not worth a line. */
  describe(event: G['event'], seats: readonly NamedSeat[]): LogLine | null;
  readonly markOf?: (event: G['event']) => EventMark | null;
  /** In a game that has a reviewer: what a seat should have done, and why. */
  readonly Lesson?: ComponentType<LessonProps<G>>;
  /** The heading over the graph of `scoresByRound`. */
  readonly graphTitle: string | ((view: G['view']) => string);
  /** From a finished game's log: every seat's score at the deal, and then after each round. */
  scoresByRound(log: readonly G['event'][]): readonly (readonly number[])[];
}

/** Forgets a screen's types. The shell hands it back only what its own game's rules made. */
export function gameScreen<G extends GameTypes>(screen: GameScreen<G>): GameScreen {
  return screen as unknown as GameScreen;
}
