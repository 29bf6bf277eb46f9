// A scenario changes how a tower game is laid out, and some of its terms. Whatever it leaves unsaid
// is as in an ordinary game.

import type { TowerBlocks } from '../core/contract';
import type { Terms } from './terms';

/** A card's id without the number of its copy, such as `coal-plant`, `gas-fuel` or `summit`. */
export type CardName = string;

/** What one seat begins with. Cities go by their names, or their ids. */
export interface Holdings {
  /** In place of the hand that it would be dealt. */
  readonly hand?: readonly CardName[];
  readonly plants?: readonly CardName[];
  readonly cities?: readonly string[];
}

export interface Scenario {
  /** The seed of the shuffles, in place of the game's own. */
  readonly deal?: number;
  /** The tower as the game finds it. After a collapse, the usual one is built. */
  readonly tower?: TowerBlocks;
  /** No card is on the table, so a turn is only its `openingBlocks`. One seat is then enough. */
  readonly noCards?: boolean;
  /** Every copy of these is left in the box. */
  readonly without?: readonly CardName[];
  /** All the cities that are still to be won, in the order in which they are dealt. */
  readonly cities?: readonly string[];
  readonly supply?: readonly CardName[];
  readonly weather?: number;
  /** By seat. */
  readonly players?: readonly Holdings[];
  readonly terms?: Partial<Omit<Terms, 'green' | 'culpritMissesTurn' | 'onceATurn'>>;
}
