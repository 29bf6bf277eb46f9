import { createStore } from 'zustand/vanilla';
import type { Game } from '../games/game';
import type { Pose } from '../physics/block';
import type { Controls } from '../physics/motion';
import type { GameTypes, Seat, Step, TowerMove } from '../rules/core/contract';
import { HandworkRecorder } from './handwork';
import type { Match, MatchRecord, MatchState, TowerAction } from './match-state';
import { openingRecord, towerSettingsOf } from './opening';
import { positionOf, windowOn } from './position';
import { extended, type AnyMove } from './record';
import { placingOf, releaseOf } from './placing';
import { seatRisks } from './seat-risk';
import type { MatchSetup } from './setup';
import { beginStacking, maybeBump, stackByHand, type Stacker } from './tower-action';
import { trailAfter, trailOf, type UndoTrail } from './undo';
import { unseenCollapse } from './wreck';

/** Starts a game, or carries one on from its record. */
export function createMatch<G extends GameTypes>(
  game: Game<G>,
  chosen: MatchSetup,
  record: MatchRecord<G> = openingRecord(game, chosen),
  stacker: Stacker = stackByHand,
): Match<G> {
  const { rules } = game;
  const settings = towerSettingsOf(chosen);
  let setup = chosen;
  /** Follows the latest tower action. */
  let recorder: HandworkRecorder | null = null;
  /** That action's tower, with its block where the hand last had it. */
  let built: readonly Pose[] = [];
  /** A simulated hand may have started on that block, so nobody can take it over. */
  let handHasBegun = false;

  function nextAction(position: MatchState<G>): TowerAction | null {
    if (!settings || !rules.tower) return null;
    const { state, moves, pending, tower } = position;
    const moment = { setup, settings, tower, movesMade: moves.length };
    const owed = pending.find((decision) => decision.by === 'tower');
    if (owed)
      return beginStacking(moment, owed, stacker, placingOf(game, moment, position, owed.seat));
    return moves.at(-1)?.type === 'bump' ? null : maybeBump(moment, rules.tower.bystanders(state));
  }

  /** The position, with the tower's next action begun and taken as far as the record says. */
  function arriveAt(current: MatchRecord<G>, trail: UndoTrail<G>): MatchState<G> {
    const position = { ...positionOf(rules, current), placing: current.placing };
    const action = nextAction(position);
    if (!action) return { ...position, undoTrail: trail };
    recorder = new HandworkRecorder(action.motion, current.handwork);
    built = action.motion.poses;
    handHasBegun = false;
    const { handwork, committed } = recorder;
    return {
      ...position,
      handwork,
      towerAction: { ...action, wantsPlacing: action.wantsPlacing && handwork.length === 0 },
      undoTrail: committed || action.type === 'bump' ? [] : trail,
    };
  }

  function reopen(): MatchState<G> {
    const fall = settings && unseenCollapse(settings, record);
    if (fall) return { ...positionOf(rules, record), towerAction: fall, wreck: record.wreck };
    const state = arriveAt(record, trailOf(rules, setup, record));
    // What a simulated hand did before a reload is not recorded.
    handHasBegun = true;
    return state;
  }

  const store = createStore(reopen);

  function commit(move: AnyMove<G>, step: Step<G>): void {
    const now = store.getState();
    const earlier = { trail: now.undoTrail, before: () => positionOf(rules, now) };
    const trail = trailAfter(rules, setup, earlier, move, step);
    store.setState(arriveAt(extended(now, move, step), trail));
  }

  /** Hands the motion's verdict to the rules, if it has one. */
  function reportVerdict(action: TowerAction): void {
    const now = store.getState();
    const { verdict } = action.motion;
    if (!verdict || !rules.tower) return;
    const release = recorder?.release && releaseOf(settings!, now.tower, recorder.release);
    const { type, seat } = action;
    const move = { type, seat, ...verdict, ...(release && { release }) } as TowerMove;
    const step = rules.tower.apply(now.state, move);
    if (verdict.outcome === 'stood') return commit(move, step);
    const position = positionOf(rules, extended(now, move, step));
    const wreck = { built, falling: action.motion.poses };
    store.setState({ ...position, wreck, towerAction: { ...action, fallen: true } });
  }

  function tick(controls?: Controls): void {
    const { towerAction: action, undoTrail } = store.getState();
    if (action?.fallen) return action.motion.step();
    if (!action || action.wantsPlacing || !recorder) return;
    const { motion, hand } = action;
    if (hand) {
      // A simulated hand does the same again after a reload, so it needs no record.
      motion.step(motion.held ? hand(motion) : undefined);
      handHasBegun = true;
      if (undoTrail.length > 0) store.setState({ undoTrail: [] });
    } else if (recorder.step(controls) && !motion.verdict) {
      const { handwork, committed } = recorder;
      store.setState({ handwork, undoTrail: committed ? [] : undoTrail });
    }
    if (motion.held) built = [...motion.tower, motion.poses.at(-1)!];
    reportVerdict(action);
  }

  /** This seat's block, if it has one without a verdict. */
  function blockOf(seat: Seat): TowerAction | null {
    const { towerAction: action } = store.getState();
    return action?.type === 'stack' && action.seat === seat && !action.fallen ? action : null;
  }

  function mayChangeHelp(seat: Seat): boolean {
    if (setup.seats[seat]?.player !== 'human') return false;
    return blockOf(seat)?.hand !== null || !recorder?.committed;
  }

  return {
    ...windowOn(rules, store),
    ...seatRisks(() => setup, store.getState),
    get setup() {
      return setup;
    },
    towerSettings: settings,
    tick,
    mayChangeHelp,

    play(move) {
      const { state, towerAction } = store.getState();
      if (towerAction) return { reason: 'tower-moving' };
      const refusal = rules.refusal(rules.view(state, move.seat), move);
      if (!refusal) commit(move, rules.apply(state, move));
      return refusal;
    },

    undo() {
      const { undoTrail } = store.getState();
      const earlier = undoTrail.at(-1);
      if (earlier) store.setState(arriveAt(earlier, undoTrail.slice(0, -1)));
    },

    choosePlacing(placing) {
      const now = store.getState();
      if (now.towerAction?.wantsPlacing) store.setState(arriveAt({ ...now, placing }, []));
    },

    setHelp(seat, help) {
      if (!mayChangeHelp(seat)) return;
      setup = { ...setup, seats: setup.seats.with(seat, { ...setup.seats[seat]!, ...help }) };
      const block = blockOf(seat);
      if (block?.hand && !block.wantsPlacing && handHasBegun) {
        while (!block.motion.verdict) tick();
        return;
      }
      const now = store.getState();
      store.setState(
        block ? arriveAt({ ...now, handwork: [], placing: undefined }, now.undoTrail) : {},
      );
    },

    clearWreck() {
      const current = store.getState();
      if (current.towerAction?.fallen) store.setState(arriveAt(current, []));
    },
  };
}
