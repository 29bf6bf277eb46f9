import type { StoreApi } from 'zustand/vanilla';
import type { SimulatedHand } from '../hands/hand';
import type { HandProfile } from '../hands/profile';
import type { Pose } from '../physics/block';
import type { Controls, TowerMotion } from '../physics/motion';
import type { TowerSettings } from '../physics/preset';
import type { Placing } from '../risk/imagined-block';
import type { TowerRisk } from '../risk/runs';
import type {
  Decision,
  GameTypes,
  Result,
  Rules,
  Seat,
  TowerMove,
  Viewer,
} from '../rules/core/contract';
import type { Handwork } from './handwork';
import type { MatchSetup, SeatSetup } from './setup';

/** The tower in motion, and on whose account. */
export interface TowerAction {
  readonly type: TowerMove['type'];
  /** Who stacks, or who jolted the table (`null`: nobody knows). */
  readonly seat: Seat | null;
  /** Block `block` (from 1) of the `of` that are owed. Both are 0 for a bump or a reopened wreck. */
  readonly block: number;
  readonly of: number;
  readonly motion: TowerMotion;
  /** `null` when a person works the controls, or nobody does. */
  readonly hand: SimulatedHand | null;
  /** What that hand has been told. */
  readonly placing?: Placing;
  /** An assisted seat has yet to say how the block goes. Until then nothing moves. */
  readonly wantsPlacing: boolean;
  /** The rules have been told of a collapse, and the wreck falls on only for the eye. */
  readonly fallen: boolean;
}

/** A collapse that nobody has yet seen to its end. */
export interface Wreck {
  /** The tower with the new block, if there is one, where the hand left it. */
  readonly built: readonly Pose[];
  /** The same blocks at the verdict. */
  readonly falling: readonly Pose[];
}

export type AssistedPlacing = Pick<Placing, 'face' | 'mending'>;

/** All that is needed to carry a game on. Plain JSON. */
export interface MatchRecord<G extends GameTypes = GameTypes> {
  /** The rules' revision when the game began, and the options (its deck too) that it began with. */
  readonly revision: number;
  readonly options: G['options'];
  /** The whole state, hidden cards included. The page and the bots use `Match.view` instead. */
  readonly state: G['state'];
  readonly moves: readonly (G['move'] | TowerMove)[];
  readonly events: readonly G['event'][];
  /** Since the last move, if a person has a block without a verdict. */
  readonly handwork?: Handwork;
  /** Since the last move, if an assisted seat has said how its block goes. */
  readonly placing?: AssistedPlacing;
  /** Of the last move, until `Match.clearWreck`. */
  readonly wreck?: Wreck;
}

export interface MatchState<G extends GameTypes = GameTypes> extends MatchRecord<G> {
  readonly handwork: Handwork;
  readonly pending: readonly Decision[];
  readonly result: Result | null;
  /** The frozen tower. */
  readonly tower: readonly Pose[];
  /**
   * While this is set, seats have to wait. A collapse reaches the rules with its verdict, but stays
   * here until `clearWreck`, so that it can be watched to its end.
   */
  readonly towerAction: TowerAction | null;
  /** The records that undo can go back to, the latest last. */
  readonly undoTrail: readonly MatchRecord<G>[];
}

/** A running game: the one place where the rules meet the physics. */
export interface Match<G extends GameTypes = GameTypes> {
  /** Only `setHelp` changes it, and the store then tells its listeners. */
  readonly setup: MatchSetup;
  readonly rules: Rules<G>;
  /** `null` in a game without a tower. */
  readonly towerSettings: TowerSettings | null;
  readonly store: Pick<StoreApi<MatchState<G>>, 'getState' | 'getInitialState' | 'subscribe'>;
  view(viewer: Viewer): G['view'];
  /** The events so far, as this viewer saw them. */
  log(viewer: Viewer): readonly G['event'][];
  /** How a seat stacks. A person's own hand is learnt from their blocks so far. */
  handOf(seat: Seat): HandProfile;
  towerRisk(seat: Seat): TowerRisk;
  /** Makes a seat's move, or changes nothing and says why not. */
  play(move: G['move']): G['refusal'] | { readonly reason: 'tower-moving' } | null;
  /** Takes back a person's last move, if the `undoTrail` has one. */
  undo(): void;
  /** Answers `wantsPlacing`. */
  choosePlacing(placing: AssistedPlacing): void;
  /** Advances the tower by one tick. `controls` are a person's; a simulated hand has its own. */
  tick(controls?: Controls): void;
  clearWreck(): void;
  /** Not from when the person's own hand has touched the tower or let go, until the verdict. */
  mayChangeHelp(seat: Seat): boolean;
  /** Changes how a person stacks, if they may. A simulated hand first finishes what it has begun. */
  setHelp(seat: Seat, help: Partial<Pick<SeatSetup, 'hand' | 'handicap'>>): void;
}
