import type { Seat } from '../core/contract';
import type { SparkValue } from './meter';

export interface Play {
  readonly type: 'play';
  readonly seat: Seat;
  /** The card's id. */
  readonly card: string;
  /** For a Spark, and for no other card. */
  readonly value?: SparkValue;
}

export type ReactorMove =
  | Play
  /** Does without an Overclock's extra card. */
  | { readonly type: 'stop'; readonly seat: Seat }
  /** Shows a hand in which nothing fits. */
  | { readonly type: 'overload'; readonly seat: Seat }
  /** Clears the table after a round, for the next one or for good. */
  | { readonly type: 'gather'; readonly seat: Seat };
