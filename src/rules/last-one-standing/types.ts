import type { Seat, TowerBlocks, Viewer } from '../core/contract';
import type { RandomWord } from '../core/random';
import type { Card } from './cards';

/** What the players may choose in set-up. */
export interface StandingChoices {
  /** In place of the usual number for so many players. */
  readonly lives?: number;
  /** The co-operative form, with the height in blocks that it plays for. */
  readonly together?: number;
  readonly blocks?: 'hex' | 'cube';
}

export interface StandingOptions extends StandingChoices {
  readonly seats: number;
  readonly first?: Seat;
  readonly startingBlocks: TowerBlocks;
}

/**
 * - `versus`: whoever topples the tower loses a life.
 * - `together`: a fall costs everyone a life, and all play for one height.
 * - `alone`: free stacking, with no cards, for the whole box.
 */
export type Form = 'versus' | 'together' | 'alone';

/** `height` is the goal reached, which against each other is the whole box. */
export type Ending = 'last-standing' | 'height' | 'no-lives';

/** All of the game but its generator. */
export interface Table {
  readonly form: Form;
  /** The game ends when a tower of so many blocks stands. */
  readonly goal: number;
  readonly startingLives: number;
  readonly lives: readonly number[];
  /** Against each other: the seats that have no life left, in the order in which they went. */
  readonly out: readonly Seat[];
  readonly startingBlocks: TowerBlocks;
  readonly tower: TowerBlocks;
  /** The most blocks that have stood at once. */
  readonly tallest: number;
  readonly deck: readonly Card[];
  /** The cards not yet drawn, in the deck's order. Each draw takes one of them by lot. */
  readonly undrawn: readonly Card[];
  readonly first: Seat;
  /** Whose turn it is. */
  readonly seat: Seat;
  /** This turn's, once it is drawn. */
  readonly card: Card | null;
  /** The blocks that have stood in this turn. */
  readonly stacked: number;
  readonly turns: number;
  readonly round: number;
  readonly collapses: number;
  readonly ending: Ending | null;
}

export interface StandingState extends Table {
  readonly word: RandomWord;
}

export interface StandingView extends Table {
  readonly viewer: Viewer;
}

export type StandingEvent =
  | {
      readonly type: 'began';
      readonly form: Form;
      readonly lives: readonly number[];
      readonly height: number;
    }
  | { readonly type: 'turn-started'; readonly seat: Seat; readonly round: number }
  | { readonly type: 'drew'; readonly seat: Seat; readonly card: Card }
  | { readonly type: 'stood'; readonly seat: Seat; readonly height: number }
  | {
      readonly type: 'fell';
      readonly seat: Seat;
      readonly card: Card | null;
      /** With the block that felled it. */
      readonly height: number;
      /** What every seat has left. */
      readonly lives: readonly number[];
    }
  | { readonly type: 'out'; readonly seat: Seat }
  | { readonly type: 'rebuilt'; readonly height: number }
  | { readonly type: 'ended'; readonly ending: Ending };

export interface StandingTypes {
  readonly options: StandingOptions;
  readonly state: StandingState;
  readonly move: { readonly type: 'draw'; readonly seat: Seat };
  readonly event: StandingEvent;
  readonly view: StandingView;
  readonly refusal: { readonly reason: 'not-your-decision' };
}
