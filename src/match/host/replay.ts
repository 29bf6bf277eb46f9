// A host for a game that is over. It takes no move, and keeps no secret.

import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameTypes, Seat } from '../../rules/core/contract';
import { createClient, type GameClient } from '../client';
import type { Match } from '../engine/match-state';
import { positionOf } from '../engine/position';
import { isTowerMove, retrace, rewound, type MatchRecord } from '../engine/record';
import { seatRisks } from '../engine/seat-risk';
import type { AnnouncedAction, ClientMessage, HostMessage, ViewerState } from '../protocol';
import { dealOf, withoutDeal, type MatchSetup } from '../setup';
import { fallAgain } from './fall-again';

/** A game as it was saved. Plain JSON. */
export interface PlayedGame {
  readonly setup: MatchSetup;
  readonly record: MatchRecord;
}

/** A finished game, to be looked at step by step. Step 0 is the deal. */
export interface Replay {
  /** It sits with whoever moves next, and may look into every other hand. */
  readonly client: GameClient;
  readonly played: PlayedGame;
  /** The step last gone to. */
  readonly step: Pick<StoreApi<number>, 'getState' | 'getInitialState' | 'subscribe'>;
  readonly lastStep: number;
  /** Goes as near to the step as there is one. If it is a collapse, the tower may first fall again. */
  goTo(step: number, options?: { readonly showFall: boolean }): void;
  /** The step that shows the game after so many moves. */
  stepAt(movesMade: number): number;
  movesMadeAt(step: number): number;
  eventsOf(step: number): readonly GameTypes['event'][];
  /** Who stacked, if this step is a block. */
  stackerAt(step: number): Seat | null;
  viewAt(movesMade: number, seat: Seat): GameTypes['view'];
  recordAt(step: number): MatchRecord;
}

const NOBODY_PLAYS = {
  inPublic: null,
  waitsFor: null,
  handOver: null,
  deciding: null,
  forced: false,
  canUndo: false,
  helpFixedFor: null,
  isReplay: true,
} as const;

/** `null` if the game goes on, or the rules have been revised since, so that it might go otherwise. */
export function replayOf(match: Match): Replay | null {
  const { rules, setup, towerSettings } = match;
  const { revision, options, state, moves, events, result } = match.store.getState();
  if (!result || revision !== rules.revision) return null;
  const record = { revision, options, state, moves, events };
  const { steps } = retrace(rules, record, dealOf(setup));
  // How many moves have been made at each step. Small steps go with the move before them.
  const stops = [...steps.keys()].filter((made) => {
    const [previous, next] = [moves[made - 1], moves[made]];
    if (!previous || !next || isTowerMove(next)) return true;
    return !rules.isSmallStep(next, isTowerMove(previous) ? undefined : previous);
  });
  const lastStep = stops.length - 1;
  const seats = [...setup.seats.keys()];
  const risks = seatRisks(rules, () => setup);
  const current = createStore(() => 0);
  let [shown, version] = [0, 0];
  let deliver: (message: string) => void;

  const send = (message: HostMessage) => deliver(JSON.stringify(message));
  const recordAt = (step: number) => rewound(record, steps, stops[step]!);
  const lastMoveOf = (step: number) => moves[stops[step]! - 1];
  const viewAt = (made: number, seat: Seat) => rules.view(steps[made]!.state, seat);
  const eventsOf = (step: number) =>
    steps.slice((stops[step - 1] ?? -1) + 1, stops[step]! + 1).flatMap((each) => each.events);

  function show(step: number, action: AnnouncedAction | null = null): void {
    const position = positionOf(rules, recordAt(step));
    const movesMade = position.moves.length;
    const viewer = moves.slice(movesMade).find(({ type }) => type !== 'bump')?.seat ?? 0;
    const others = seats.filter((seat) => seat !== viewer);
    const snapshot: ViewerState = {
      ...NOBODY_PLAYS,
      version: version++,
      viewer,
      view: viewAt(movesMade, viewer),
      otherViews: Object.fromEntries(others.map((seat) => [seat, viewAt(movesMade, seat)])),
      movesMade,
      newEvents: step === shown + 1 ? eventsOf(step).length : 0,
      pending: position.pending,
      result: position.result,
      tower: position.tower,
      hands: towerSettings ? seats.map((seat) => risks.handOf(position, seat)) : [],
    };
    shown = step;
    send({
      type: 'update',
      snapshot,
      table: { setup: withoutDeal(setup), towerSettings },
      log: { from: 0, events: position.events.map((event) => rules.viewEvent(event, viewer)) },
      action,
    });
  }

  function goTo(wanted: number, { showFall } = { showFall: false }): void {
    const step = Math.min(Math.max(wanted, 0), lastStep);
    const move = lastMoveOf(step);
    const fall =
      showFall && move && isTowerMove(move) && fallAgain(match, recordAt(step - 1), move);
    current.setState(step);
    if (!fall) return show(step);
    // The table stays as it was before the collapse, until that has been seen.
    const watched = { id: version, drives: true, fallen: true, wantsPlacing: false, inputs: [] };
    show(step - 1, { ...fall, ...watched });
  }

  const client = createClient(rules, (receive) => {
    deliver = receive;
    show(0);
    return (text) => {
      const { type } = JSON.parse(text) as ClientMessage;
      if (type === 'clear-wreck') show(current.getState());
      else send({ type: 'refused', request: type, refusal: { reason: 'not-your-seat' } });
    };
  });

  return {
    client,
    played: { setup, record },
    step: current,
    lastStep,
    goTo,
    stepAt: (movesMade) => stops.findLastIndex((made) => made <= movesMade),
    movesMadeAt: (step) => stops[step]!,
    eventsOf,
    stackerAt: (step) => (lastMoveOf(step)?.type === 'stack' ? lastMoveOf(step)!.seat : null),
    viewAt,
    recordAt,
  };
}
