import type { Game } from '../../games/game';
import type { ClientState } from '../../match/client';
import type { MatchRecord } from '../../match/engine/record';
import { seatFor } from '../../match/seat';
import type { MatchSetup } from '../../match/setup';
import type { TowerAction } from '../../match/tower-script';
import type { TowerSettings } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import type { GameTypes, Seat } from '../../rules/core/contract';

export const LEARNER: Seat = 0;

/** All that a lesson may know: what the learner can see. */
export interface LessonState<G extends GameTypes> {
  readonly view: G['view'];
  readonly log: readonly G['event'][];
  readonly towerAction: TowerAction | null;
  /** A simulated hand stacks for the learner. */
  readonly assisted: boolean;
}

/** What the coach says. */
export interface CoachCard {
  readonly title: string;
  /** Two or three short sentences. */
  readonly text: string;
  /** CSS selectors. The coach points at the first that is on show. A tab has `data-opens`. */
  readonly points?: readonly string[];
  /** There is nothing to do but read it, so the bots wait until the learner goes on. */
  readonly toRead?: boolean;
}

export interface Lesson<G extends GameTypes> {
  /** For any moment until the lesson is learnt, whatever the learner has done instead. */
  card(now: LessonState<G>): CoachCard;
  /** Judged afresh at every moment, so that undo takes a lesson back with its move. */
  learnt(now: LessonState<G>): boolean;
  /** While this lesson is due, how a tower of this many blocks differs under the learner's hand. */
  readonly tower?: (height: number) => Partial<TowerSettings>;
}

/** A guided first game. */
export interface Guide<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  /** The `LEARNER`'s seat is a person's, and the others are bots'. */
  readonly setup: MatchSetup;
  /** Where the game begins, if not at the deal of `setup`. */
  readonly record?: MatchRecord<G>;
  readonly lessons: readonly Lesson<G>[];
  /** The last word, beside the offer of a real game. */
  readonly farewell: string;
}

export function isAssisted({ setup }: Pick<ClientState, 'setup'>): boolean {
  return setup.seats[LEARNER]!.hand !== null;
}

export function lessonStateOf<G extends GameTypes>(state: ClientState<G>): LessonState<G> {
  const { view, log, towerAction } = state;
  return { view, log, towerAction, assisted: isAssisted(state) };
}

/** The first lesson that is neither learnt nor `passed`, or the number of lessons if none is left. */
export function lessonDue<G extends GameTypes>(
  { lessons }: Guide<G>,
  now: LessonState<G>,
  passed: number,
): number {
  const due = lessons.findIndex((lesson, index) => index >= passed && !lesson.learnt(now));
  return due === -1 ? lessons.length : due;
}

/** The selector for a part of a table, by its `data-part`. */
export const part = (name: string) => `[data-part='${name}']`;

/** The learner against a novice, on a deal that suits the lessons. */
export function guideSetup(game: MatchSetup['game'], seed: number): MatchSetup {
  return { game, seats: [seatFor('human'), seatFor('novice')], preset: PRESETS.standard, seed };
}
