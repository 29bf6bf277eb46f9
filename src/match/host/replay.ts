import { createStore } from 'zustand/vanilla';
import type { Seat } from '../../rules/core/contract';
import { createClient, type GameClient } from '../client';
import type { Match } from '../engine/match-state';
import { positionOf, readerOf } from '../engine/position';
import { isTowerMove, retrace, rewound } from '../engine/record';
import { seatRisks } from '../engine/seat-risk';
import { createHost } from './host';

/** A game that has been played, to be looked at step by step. */
export interface Replay {
  /** An onlooker, at the step last gone to. */
  readonly client: GameClient;
  /** Step 0 is the deal. */
  readonly lastStep: number;
  /** Goes as near to the step as there is one. */
  goTo(step: number): void;
  stepAt(movesMade: number): number;
  /** Where in the log the events of this step begin. */
  firstEventOf(step: number): number;
  /** Who stacked, if this step is a block. */
  stackerAt(step: number): Seat | null;
}

/** `null` if the rules have been revised since, so that the moves might lead elsewhere. */
export function replayOf(played: Match): Replay | null {
  const { rules, setup } = played;
  const record = played.store.getState();
  if (record.revision !== rules.revision) return null;
  const { steps } = retrace(rules, record, setup.seed);
  // How many moves have been made at each step. Small steps go with the move before them.
  const stops = [...steps.keys()].filter((made) => {
    const [previous, next] = [record.moves[made - 1], record.moves[made]];
    if (!previous || !next || isTowerMove(next)) return true;
    return !rules.isSmallStep(next, isTowerMove(previous) ? undefined : previous);
  });
  const lastStep = stops.length - 1;
  const recordAt = (step: number) => rewound(record, steps, stops[step]!);
  const store = createStore(() => positionOf(rules, recordAt(0)));
  const stepAt = (movesMade: number) => stops.indexOf(movesMade);
  const firstEventOf = (step: number) => (step === 0 ? 0 : recordAt(step - 1).events.length);
  const host = createHost({
    ...played,
    ...readerOf(
      rules,
      store,
      seatRisks(rules, () => setup),
    ),
  });
  return {
    client: createClient(rules, host.connect([])),
    lastStep,
    goTo(wanted) {
      const step = Math.min(Math.max(wanted, 0), lastStep);
      const position = positionOf(rules, recordAt(step));
      const isNext = step === stepAt(store.getState().moves.length) + 1;
      const newEvents = isNext ? position.events.length - firstEventOf(step) : 0;
      store.setState({ ...position, newEvents });
    },
    stepAt,
    firstEventOf,
    stackerAt(step) {
      const move = record.moves[stops[step]! - 1];
      return move?.type === 'stack' ? move.seat : null;
    },
  };
}
