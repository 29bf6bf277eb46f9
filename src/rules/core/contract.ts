import type { Random, Seed } from './random';

export type Json = null | boolean | number | string | readonly Json[] | { [key: string]: Json };

/** A place at the table, counted from 0. Play goes up through the seats: that is clockwise. */
export type Seat = number;

/** Whose eyes: a seat's, or with `null` those of an onlooker who sees only what is public. */
export type Viewer = Seat | null;

export interface SeatDecision {
  readonly by: Seat;
  /** Making it means looking at something that the other seats may not see. */
  readonly private: boolean;
}

/** How one block is to be stacked, in place of what the preset says. */
export interface BlockTwist {
  readonly face?: 'flat' | 'upright';
  /** Simulated seconds from the first touch of the controls until the hand lets go. */
  readonly seconds?: number;
  /** The hand's sway is multiplied by this. */
  readonly swayTimes?: number;
}

/** The rules want one more block on the tower, and the physics must answer. */
export interface TowerDecision {
  readonly by: 'tower';
  /** Whose hand stacks it. */
  readonly seat: Seat;
  /** This is block number `block` (from 1) of the `of` that the action costs. */
  readonly block: number;
  readonly of: number;
  readonly twist?: BlockTwist;
}

export type Decision = SeatDecision | TowerDecision;

/** The resting blocks from the table up. The rules count them and never look inside. */
export type TowerBlocks = readonly Json[];

export type TowerOutcome =
  | { readonly outcome: 'stood'; readonly blocks: TowerBlocks }
  /** `why` is the physics' account of the fall, kept for the log. */
  | { readonly outcome: 'collapsed'; readonly why: Json };

/** What the physics tells the rules. It is logged like any move, so a replay simulates nothing. */
export type TowerMove = TowerOutcome & {
  /** How a person's own hand let the block go, from which the risk is learnt. */
  readonly release?: Json;
  /** What a person did with a block that fell, from which a replay runs the fall again. */
  readonly rerun?: Json;
} &
  /** The answer to a `TowerDecision` for this seat. */
  (
    | { readonly type: 'stack'; readonly seat: Seat }
    /** The table was jolted between actions, by a waiting seat or (`null`) by nobody knows who. */
    | { readonly type: 'bump'; readonly seat: Seat | null }
  );

/** The types of one game. Every one of them is plain JSON. */
export interface GameTypes {
  readonly options: unknown;
  readonly state: unknown;
  /** A seat's choice. */
  readonly move: { readonly type: string; readonly seat: Seat };
  readonly event: { readonly type: string };
  readonly view: unknown;
  readonly refusal: { readonly reason: string };
}

export interface Step<G extends GameTypes> {
  readonly state: G['state'];
  readonly events: readonly G['event'][];
  /** Someone learnt something that was hidden, so undo may not cross this step. */
  readonly revealed: boolean;
}

export interface Result {
  readonly winners: readonly Seat[];
  readonly scores: readonly number[];
  readonly first: Seat;
  /** All seats' turns together. */
  readonly turns: number;
  readonly rounds: number;
  readonly collapses: number;
  /** How the game came to its end, in the game's own words. */
  readonly ending: string;
  /** The seats played as one team, or one played alone, so nobody has beaten anybody. */
  readonly uncontested?: true;
}

/** The part of the contract that only a game with a tower has. */
export interface TowerRules<G extends GameTypes> {
  blocks(state: G['state']): TowerBlocks;
  /** The seats that could jolt the table now. Empty unless play stands between two actions. */
  bystanders(state: G['state']): readonly Seat[];
  /** Who has the turn after this seat's. */
  seatAfter(view: G['view'], seat: Seat): Seat;
  /** Throws if the rules are not waiting for this move. */
  apply(state: G['state'], move: TowerMove): Step<G>;
}

/**
 * What every game provides. All of it is pure: no function changes its arguments.
 *
 * `moves` and `refusal` take a view, not the state, so neither can betray a hidden card.
 */
export interface Rules<G extends GameTypes = GameTypes> {
  /** Raised whenever a change could make an old list of moves replay differently. */
  readonly revision: number;
  /** Throws a `RangeError` if these options make no game. */
  setup(options: G['options'], seed: Seed): Step<G>;
  /** The open decisions. Several may be open at once; none is exactly when the game is over. */
  pending(state: G['state']): readonly Decision[];
  /**
   * Every legal move of the view's seat, but for one that only sets a table option. Compound choices
   * come as small steps.
   */
  moves(view: G['view']): readonly G['move'][];
  /**
   * It only goes on with the move before it, as one card of a payment does, so undo never parts the
   * two. Without `previous`, whether it does so after any move.
   */
  isSmallStep(move: G['move'], previous?: G['move']): boolean;
  /** Why the view's seat may not make this move, or `null` if it may. */
  refusal(view: G['view'], move: G['move']): G['refusal'] | null;
  /** The move must be legal. */
  apply(state: G['state'], move: G['move']): Step<G>;
  view(state: G['state'], viewer: Viewer): G['view'];
  viewEvent(event: G['event'], viewer: Viewer): G['event'];
  /** A full state that agrees with all that the viewer has seen, for bots that search. */
  sample(view: G['view'], seen: readonly G['event'][], random: Random): G['state'];
  result(state: G['state']): Result | null;
  /** In a game that goes on without them: whether this seat has been put out for good. */
  isOut?(state: G['state'], seat: Seat): boolean;
  readonly tower?: TowerRules<G>;
}
