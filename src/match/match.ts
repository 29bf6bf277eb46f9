import { createStore } from 'zustand/vanilla';
import type { Game } from '../games/game';
import { towerRisk } from '../hands/risk';
import type { GameTypes, Step, TowerMove } from '../rules/core/contract';
import { HandworkRecorder } from './handwork';
import type { Match, MatchRecord, MatchState, TowerAction } from './match-state';
import { openingRecord, towerSettingsOf } from './opening';
import { positionOf, windowOn } from './position';
import { extended, type AnyMove } from './record';
import type { MatchSetup } from './setup';
import { beginStacking, maybeBump, stackByHand, type Stacker } from './tower-action';
import { trailAfter, trailOf, type UndoTrail } from './undo';

/** Starts a game, or carries one on from its record. */
export function createMatch<G extends GameTypes>(
  game: Game<G>,
  setup: MatchSetup,
  record: MatchRecord<G> = openingRecord(game, setup),
  stacker: Stacker = stackByHand,
): Match<G> {
  const { rules } = game;
  const settings = towerSettingsOf(setup);
  // A person is taken to stack like the regular hand.
  const risks = setup.seats.map(({ hand }) =>
    settings ? towerRisk(settings, hand ?? 'regular') : [],
  );
  /** Follows the latest tower action. */
  let recorder: HandworkRecorder | null = null;

  function nextAction({ state, moves, pending, tower }: MatchState<G>): TowerAction | null {
    if (!settings || !rules.tower) return null;
    const moment = { setup, settings, tower, movesMade: moves.length };
    const owed = pending.find((decision) => decision.by === 'tower');
    if (owed) return beginStacking(moment, owed, stacker);
    return moves.at(-1)?.type === 'bump' ? null : maybeBump(moment, rules.tower.bystanders(state));
  }

  /** The position, with the tower's next action begun and taken as far as the record says. */
  function arriveAt(current: MatchRecord<G>, trail: UndoTrail<G>): MatchState<G> {
    const position = positionOf(rules, current);
    const action = nextAction(position);
    if (!action) return { ...position, undoTrail: trail };
    recorder = new HandworkRecorder(action.motion, current.handwork);
    const { handwork, committed } = recorder;
    return {
      ...position,
      handwork,
      towerAction: { ...action, wantsFace: action.wantsFace && handwork.length === 0 },
      undoTrail: committed || action.type === 'bump' ? [] : trail,
    };
  }

  const store = createStore(() => arriveAt(record, trailOf(rules, setup, record)));

  function commit(move: AnyMove<G>, step: Step<G>): void {
    const now = store.getState();
    const earlier = { trail: now.undoTrail, before: () => positionOf(rules, now) };
    const trail = trailAfter(rules, setup, earlier, move, step);
    store.setState(arriveAt(extended(now, move, step), trail));
  }

  /** Hands the motion's verdict to the rules, unless they have it already. */
  function reportVerdict(action: TowerAction): void {
    const now = store.getState();
    const { verdict } = action.motion;
    if (!verdict || action.fallen || !rules.tower) return;
    const move = { type: action.type, seat: action.seat, ...verdict } as TowerMove;
    const step = rules.tower.apply(now.state, move);
    if (verdict.outcome === 'stood') return commit(move, step);
    const position = positionOf(rules, extended(now, move, step));
    store.setState({ ...position, towerAction: { ...action, fallen: true } });
  }

  return {
    ...windowOn(rules, store),
    setup,
    towerSettings: settings,
    towerRisk: (seat) => risks[seat]!,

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

    chooseFace(face) {
      const { towerAction: action } = store.getState();
      if (!action?.wantsFace || !action.motion.held || !recorder) return;
      recorder.step({ ...action.motion.held.controls, face });
      const towerAction = { ...action, wantsFace: false };
      store.setState({ towerAction, handwork: recorder.handwork, undoTrail: [] });
    },

    tick(controls) {
      const { towerAction: action, undoTrail } = store.getState();
      if (!action || action.wantsFace || !recorder) return;
      const { motion, hand } = action;
      if (hand) {
        // A simulated hand does the same again after a reload, so it needs no record.
        motion.step(motion.held ? hand(motion) : undefined);
        if (undoTrail.length > 0) store.setState({ undoTrail: [] });
      } else if (recorder.step(controls) && !motion.verdict) {
        const { handwork, committed } = recorder;
        store.setState({ handwork, undoTrail: committed ? [] : undoTrail });
      }
      reportVerdict(action);
    },

    clearWreck() {
      const current = store.getState();
      if (current.towerAction?.fallen) store.setState(arriveAt(current, []));
    },
  };
}
