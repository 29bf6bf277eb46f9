import { createStore } from 'zustand/vanilla';
import type { Game } from '../../games/game';
import type { Controls } from '../../physics/motion';
import type { GameTypes, Seat, Step, TowerMove } from '../../rules/core/contract';
import { InputRecorder, LONGEST_INPUT_TICKS } from '../input-log';
import { hadHelp, type MatchSetup } from '../setup';
import { stepScript, type TowerAction } from '../tower-script';
import type { Match, MatchState } from './match-state';
import { openingRecord, towerSettingsOf } from './opening';
import { placingOf, releaseOf, rerunOf } from './placing';
import { positionOf, readerOf } from './position';
import { extended, type AnyMove, type MatchRecord } from './record';
import { seatRisks } from './seat-risk';
import {
  beginStacking,
  maybeBump,
  stackByHand,
  twisted,
  unseenCollapse,
  type Stacker,
} from './tower-action';
import { trailAfter, trailOf, type UndoTrail } from './undo';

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
  const risks = seatRisks(rules, () => setup);
  /** Follows the latest tower action. */
  let recorder: InputRecorder | null = null;
  let ticksRun = 0;
  /** A simulated hand may have started on that block, so nobody can take it over. */
  let handHasBegun = false;

  function nextAction(position: MatchState<G>): TowerAction | null {
    if (!settings || !rules.tower) return null;
    const { state, moves, pending, tower } = position;
    const moment = { setup, settings, tower, movesMade: moves.length };
    const owed = pending.find((decision) => decision.by === 'tower');
    if (owed) {
      const { seat, twist } = owed;
      const block = { ...moment, settings: twisted(settings, twist, setup.seats[seat]!.handicap) };
      return beginStacking(block, owed, stacker, placingOf(game, block, position, seat, risks));
    }
    return moves.at(-1)?.type === 'bump' ? null : maybeBump(moment, rules.tower.bystanders(state));
  }

  /** The position, with the tower's next action begun and taken as far as the record says. */
  function arriveAt(current: MatchRecord<G>, trail: UndoTrail<G>): MatchState<G> {
    const position = { ...positionOf(rules, current), placing: current.placing };
    const action = nextAction(position);
    if (!action) return { ...position, undoTrail: trail };
    recorder = new InputRecorder(action.motion, current.handwork);
    ticksRun = recorder.ticks;
    handHasBegun = false;
    const { handwork, committed } = recorder;
    const resumed = handwork.length > 0;
    return {
      ...position,
      handwork,
      towerAction: { ...action, resumed, wantsPlacing: action.wantsPlacing && !resumed },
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

  function commit(steps: readonly (readonly [AnyMove<G>, Step<G>])[]): void {
    const now = store.getState();
    let [record, trail]: [MatchRecord<G>, UndoTrail<G>] = [positionOf(rules, now), now.undoTrail];
    for (const [move, step] of steps) {
      trail = trailAfter(rules, setup, { trail, before: record }, move, step);
      record = extended(record, move, step);
    }
    const newEvents = record.events.length - now.events.length;
    store.setState({ ...arriveAt(record, trail), newEvents });
  }

  function play(...moves: readonly G['move'][]) {
    let { state } = store.getState();
    if (store.getState().towerAction) return { reason: 'tower-moving' };
    const steps: [G['move'], Step<G>][] = [];
    for (const move of moves) {
      if (!setup.seats[move.seat]) return { reason: 'no-such-seat' };
      // Otherwise a refusal of the later move would tell what the earlier one had turned up.
      const [previous, last] = steps.at(-1) ?? [];
      if (last?.revealed && !rules.isSmallStep(move, previous)) return { reason: 'not-one-step' };
      const refusal = rules.refusal(rules.view(state, move.seat), move);
      if (refusal) return refusal;
      const step = rules.apply(state, move);
      steps.push([move, step]);
      ({ state } = step);
    }
    commit(steps);
    return null;
  }

  /** Hands the motion's verdict to the rules, if it has one. */
  function reportVerdict(action: TowerAction): void {
    const now = store.getState();
    const { verdict } = action.motion;
    if (!verdict || !rules.tower) return;
    const release = recorder?.release && releaseOf(settings!, now.tower, recorder.release);
    const { type, seat } = action;
    const rerun = verdict.outcome === 'collapsed' && rerunOf(recorder!.handwork, now.placing);
    const notes = { ...(release && { release }), ...(rerun && { rerun }) };
    const move = { type, seat, ...verdict, ...notes } as TowerMove;
    const step = rules.tower.apply(now.state, move);
    if (verdict.outcome === 'stood') return commit([[move, step]]);
    const position = positionOf(rules, extended(now, move, step));
    const { tower, poses } = action.motion;
    const wreck = { built: [...tower, ...poses.slice(tower.length)], falling: poses };
    const newEvents = step.events.length;
    store.setState({ ...position, newEvents, wreck, towerAction: { ...action, fallen: true } });
  }

  function tick(controls?: Controls): void {
    const { towerAction: action, undoTrail } = store.getState();
    if (!action || action.fallen || action.wantsPlacing || !recorder) return;
    ticksRun++;
    if (action.hand) {
      // A simulated hand does the same again after a reload, so it needs no record.
      stepScript(action);
      handHasBegun = true;
      if (undoTrail.length > 0) store.setState({ undoTrail: [] });
    } else if (recorder.step(controls) && !action.motion.verdict) {
      const { handwork, committed } = recorder;
      store.setState({ handwork, undoTrail: committed ? [] : undoTrail });
    }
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

  function markHelped(seat: Seat): void {
    const { helped = [] } = setup;
    if (!helped.includes(seat)) setup = { ...setup, helped: [...helped, seat] };
  }

  return {
    ...readerOf(rules, store, risks),
    game,
    get setup() {
      return setup;
    },
    towerSettings: settings,
    tick,
    mayChangeHelp,

    play,
    ticksRun: () => ticksRun,
    inputsSoFar: () => recorder?.handwork ?? [],
    undo() {
      const { undoTrail } = store.getState();
      const earlier = undoTrail.at(-1);
      if (earlier) store.setState(arriveAt(earlier, undoTrail.slice(0, -1)));
    },

    choosePlacing(placing) {
      const now = store.getState();
      const { seat = null, hand, wantsPlacing } = now.towerAction ?? {};
      const borrows = seat !== null && blockOf(seat) !== null && !hand && mayChangeHelp(seat);
      if (!wantsPlacing && !borrows) return false;
      if (borrows) markHelped(seat);
      store.setState(arriveAt({ ...now, handwork: [], placing }, []));
      return true;
    },

    setHelp(seat, help) {
      if (!mayChangeHelp(seat)) return;
      if (hadHelp(setup, seat)) markHelped(seat);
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

    noteHint(seat) {
      markHelped(seat);
      store.setState({});
    },

    forgetLongHold() {
      const now = store.getState();
      if (!now.towerAction?.motion.held || ticksRun <= LONGEST_INPUT_TICKS) return;
      store.setState(arriveAt({ ...now, handwork: [] }, now.undoTrail));
    },

    clearWreck() {
      const current = store.getState();
      if (current.towerAction?.fallen) store.setState(arriveAt(current, []));
    },
  };
}
