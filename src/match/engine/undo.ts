import type { GameTypes, Rules, Step } from '../../rules/core/contract';
import { dealOf, type MatchSetup } from '../setup';
import type { MatchState } from './match-state';
import { isTowerMove, retrace, rewound, type AnyMove, type MatchRecord } from './record';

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

/** Each step of a trail holds a whole record. */
const MOST_STEPS = 100;

/** What a move does to the trail. A small step is undone with the move that it belongs to, or not at all. */
function effectOf<G extends GameTypes>(
  rules: Rules<G>,
  setup: MatchSetup,
  previous: AnyMove<G> | undefined,
  move: AnyMove<G>,
  step: Step<G>,
): 'clears' | 'keeps' | 'adds' {
  if (!canTakeBack(rules, setup, move, step)) return 'clears';
  const goesOn = previous && !isTowerMove(previous) && previous.seat === move.seat;
  return goesOn && rules.isSmallStep(move, previous) ? 'keeps' : 'adds';
}

export function trailAfter<G extends GameTypes>(
  rules: Rules<G>,
  setup: MatchSetup,
  { trail, before }: { readonly trail: UndoTrail<G>; readonly before: MatchRecord<G> },
  move: AnyMove<G>,
  step: Step<G>,
): UndoTrail<G> {
  const effect = effectOf(rules, setup, before.moves.at(-1), move, step);
  if (effect === 'clears') return [];
  return effect === 'keeps' ? trail : [...trail, before].slice(-MOST_STEPS);
}

/** The trail of a game that is carried on from its record. Under revised rules there is none. */
export function trailOf<G extends GameTypes>(
  rules: Rules<G>,
  setup: MatchSetup,
  record: MatchRecord<G>,
): UndoTrail<G> {
  const { revision, moves } = record;
  if (revision !== rules.revision || moves.length === 0) return [];
  const { steps, refused } = retrace(rules, record, dealOf(setup));
  if (refused !== null) return [];
  const trail: MatchRecord<G>[] = [];
  for (let made = moves.length - 1; made >= 0 && trail.length < MOST_STEPS; made--) {
    const effect = effectOf(rules, setup, moves[made - 1], moves[made]!, steps[made + 1]!);
    if (effect === 'clears') break;
    if (effect === 'adds') trail.unshift(rewound(record, steps, made));
  }
  return trail;
}
