import { createStore } from 'zustand/vanilla';
import type { Match } from './match-state';
import { positionOf, windowOn } from './position';
import { isTowerMove, retrace, rewound } from './record';
import { seatRisks } from './seat-risk';

/** A game that has been played, to be looked at step by step. */
export interface Replay {
  /** Stands at the step last gone to, and takes no moves. */
  readonly match: Match;
  /** Step 0 is the deal. */
  readonly lastStep: number;
  /** Goes as near to the step as there is one. */
  goTo(step: number): void;
  stepAt(movesMade: number): number;
  /** Where in the log the events of this step begin. */
  firstEventOf(step: number): number;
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
  return {
    match: {
      ...played,
      ...windowOn(rules, store),
      ...seatRisks(() => setup, store.getState),
      play: () => ({ reason: 'replay' }),
    },
    lastStep,
    goTo: (step) =>
      store.setState(positionOf(rules, recordAt(Math.min(Math.max(step, 0), lastStep)))),
    stepAt: (movesMade) => stops.indexOf(movesMade),
    firstEventOf: (step) => (step === 0 ? 0 : recordAt(step - 1).events.length),
  };
}
