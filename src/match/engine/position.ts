import type { Pose } from '../../physics/block';
import type { GameTypes, Rules, Seat, Viewer } from '../../rules/core/contract';
import type { Match, MatchState } from './match-state';
import type { MatchRecord } from './record';
import type { SeatRisks } from './seat-risk';

/** All that follows from a record, with the tower at rest and nothing to undo. */
export function positionOf<G extends GameTypes>(
  rules: Rules<G>,
  { revision, options, state, moves, events }: MatchRecord<G>,
): MatchState<G> {
  return {
    revision,
    options,
    state,
    moves,
    events,
    newEvents: 0,
    handwork: [],
    placing: undefined,
    wreck: undefined,
    pending: rules.pending(state),
    result: rules.result(state),
    // The rules hand back exactly the poses that they were given.
    tower: (rules.tower?.blocks(state) ?? []) as readonly Pose[],
    towerAction: null,
    undoTrail: [],
  };
}

/** Read-only access to a match. */
export function readerOf<G extends GameTypes>(
  rules: Rules<G>,
  store: Match<G>['store'],
  risks: SeatRisks,
) {
  return {
    rules,
    store,
    view: (viewer: Viewer) => rules.view(store.getState().state, viewer),
    log: (viewer: Viewer) => store.getState().events.map((event) => rules.viewEvent(event, viewer)),
    handOf: (seat: Seat) => risks.handOf(store.getState(), seat),
    towerRisk: (seat: Seat) => risks.towerRisk(store.getState(), seat),
  };
}
