import type { Seat } from '../core/contract';
import type { RandomWord } from '../core/random';
import type { Card } from './cards';

export interface ReactorOptions {
  readonly seats: number;
  /** Who starts, in place of a seat drawn by lot. */
  readonly first?: Seat;
}

export interface Player {
  hand: Card[];
  /** With none left, the player is out. */
  tokens: number;
}

/** To the left is up through the seats. */
export type Direction = 'left' | 'right';

export interface Turn {
  readonly seat: Seat;
  /** The cards that still have to be played: at first one, or two after a Pass the Buck. */
  owed: number;
  /** The cards that Overclocks allow on top of those. */
  extras: number;
  /** A Pass the Buck has been played, so the next player will owe two. */
  passesBuck: boolean;
}

/** After a `meltdown` or a `wash` the cards lie as they fell, until the turn's seat gathers them. */
export type Phase =
  | { readonly step: 'play' }
  | { readonly step: 'meltdown'; readonly shown: readonly Card[] }
  | { readonly step: 'wash' }
  | { readonly step: 'over'; readonly winner: Seat };

/** What lies open on the table. */
export interface Board {
  /** Face up, with the top card last. */
  discards: Card[];
  meter: number;
  direction: Direction;
  turn: Turn;
  phase: Phase;
  /** Who began the game, and who began this round. */
  first: Seat;
  leader: Seat;
  /** Both counted from 1, and the turns through the whole game. */
  round: number;
  turnNumber: number;
}

export interface ReactorState extends Board {
  players: Player[];
  /** With the top card last. */
  drawPile: Card[];
  randomWord: RandomWord;
}
