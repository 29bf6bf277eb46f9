import type { PlantFigures } from './cards';

export const ACTIONS_PER_TURN = 3;
export const CARBON_BLOCKS = 24;
/** In green plants. */
export const LARGEST_HEAD_START = 3;

/** The figures on a game's player mat. They travel in the view, for the page and the bots. */
export interface Terms extends PlantFigures {
  /** Whether a player may leave actions unspent. */
  readonly mayPass: boolean;
  readonly buildBlocks: number;
  /** A Take with at least `from` cards already in hand costs `blocks`. `null` if none ever does. */
  readonly fullHand: { readonly from: number; readonly blocks: number } | null;
  /** No card enters a hand of this many, by a Take or by an event. */
  readonly handLimit: number | null;
  /** Whether the player who topples the tower misses a turn. */
  readonly culpritMissesTurn: boolean;
  /** What may run only once in a turn: a whole type, or each plant. */
  readonly onceATurn: 'type' | 'plant';
  /** Only a scenario has the terms that follow. By seat: the blocks that open each of its turns. */
  readonly openingBlocks?: readonly number[];
  /** The game ends after this many turns, counted over all seats, and not with its cities. */
  readonly turns?: number;
  /** The game ends after this many rounds, unless its cities have ended it sooner. */
  readonly rounds?: number;
  /** The first collapse ends the game, and whoever brought it about cannot win. */
  readonly suddenDeath?: boolean;
}

/** The turns, over all seats, that the game's `rounds` come to. */
export function turnsAllowed({ rounds = Infinity }: Terms, seats: number): number {
  return rounds * seats;
}

/** How many more cards a hand of this size may hold. */
export function roomInHand({ handLimit }: Terms, handSize: number): number {
  return handLimit === null ? Infinity : handLimit - handSize;
}

/** How many of the `owned` plants of a type may still run, when `activated` of them have. */
export function idlePlants({ onceATurn }: Terms, owned: number, activated: number): number {
  return onceATurn === 'type' && activated > 0 ? 0 : owned - activated;
}
