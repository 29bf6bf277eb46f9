import type { GameTypes, Rules, Step } from '../rules/core/contract';
import type { MatchRecord, MatchState } from './match-state';
import { isTowerMove, retrace, rewound, type AnyMove } from './record';
import type { MatchSetup } from './setup';

export type UndoTrail<G extends GameTypes> = MatchState<G>['undoTrail'];

/** Only a person's own move, which showed them nothing new and left the game waiting for them. */
function canTakeBack<G extends GameTypes>(
  rules: Rules<G>,
  { seats }: MatchSetup,
  move: AnyMove<G>,
  step: Step<G>,
): move is G['move'] {
  if (isTowerMove(move) || step.revealed || seats[move.seat]?.player !== 'human') return false;
  const [next] = rules.pending(step.state);
  return (next?.by === 'tower' ? next.seat : next?.by) === move.seat;
}

/** The trail after a move. A small step is undone together with the move that it belongs to. */
export function trailAfter<G extends GameTypes>(
  rules: Rules<G>,
  setup: MatchSetup,
  { trail, before }: { readonly trail: UndoTrail<G>; readonly before: () => MatchRecord<G> },
  move: AnyMove<G>,
  step: Step<G>,
): UndoTrail<G> {
  if (!canTakeBack(rules, setup, move, step)) return [];
  return trail.length > 0 && rules.isSmallStep(move) ? trail : [...trail, before()];
}

/** The trail of a game that is carried on from its record. Under revised rules there is none. */
export function trailOf<G extends GameTypes>(
  rules: Rules<G>,
  setup: MatchSetup,
  record: MatchRecord<G>,
): UndoTrail<G> {
  if (record.revision !== rules.revision || record.moves.length === 0) return [];
  const { steps, refused } = retrace(rules, record, setup.seed);
  if (refused !== null) return [];
  return record.moves.reduce<UndoTrail<G>>((trail, move, made) => {
    const before = () => rewound(record, steps, made);
    return trailAfter(rules, setup, { trail, before }, move, steps[made + 1]!);
  }, []);
}
