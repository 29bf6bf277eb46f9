import type { StoreApi } from 'zustand/vanilla';
import type { Game } from '../../games/game';
import type { HandProfile } from '../../hands/profile';
import type { Pose } from '../../physics/block';
import type { Controls } from '../../physics/motion';
import type { TowerSettings } from '../../physics/preset';
import type { TowerRisk } from '../../risk/runs';
import type { Decision, GameTypes, Result, Rules, Seat, Viewer } from '../../rules/core/contract';
import type { InputLog } from '../input-log';
import type { MatchSetup, StackingHelp } from '../setup';
import type { AssistedPlacing, TowerAction } from '../tower-script';
import type { MatchRecord } from './record';

export interface MatchState<G extends GameTypes = GameTypes> extends MatchRecord<G> {
  readonly handwork: InputLog;
  /** So many events at the end of the log come from the last step of play. */
  readonly newEvents: number;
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
  /** Only help and hints change it, and the store then tells its listeners. */
  readonly setup: MatchSetup;
  readonly game: Game<G>;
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
  /** Makes all the moves of one step, or changes nothing and says why not. */
  play(...moves: readonly G['move'][]): { readonly reason: string } | null;
  /** Takes back a person's last move, if the `undoTrail` has one. */
  undo(): void;
  /**
   * Answers `wantsPlacing`, or has a simulated hand place a person's own block, if that has touched
   * nothing. Says whether there was such a block.
   */
  choosePlacing(placing: AssistedPlacing): boolean;
  /** Advances the tower by one tick. `controls` are a person's; a simulated hand has its own. */
  tick(controls?: Controls): void;
  /** Of the latest tower action: its ticks so far, and a person's controls during them. */
  ticksRun(): number;
  inputsSoFar(): InputLog;
  /** A block that has been held for too long to be shown to a newcomer goes back to its start. */
  forgetLongHold(): void;
  clearWreck(): void;
  /** Not from when the person's own hand has touched the tower or let go, until the verdict. */
  mayChangeHelp(seat: Seat): boolean;
  /** Changes how a person stacks, if they may. A simulated hand first finishes what it has begun. */
  setHelp(seat: Seat, help: StackingHelp): void;
  /** This person has been shown a hint, which no undo takes back. */
  noteHint(seat: Seat): void;
}
