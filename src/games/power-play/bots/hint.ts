import type { Seat } from '../../../rules/core/contract';
import { locationOf, spotOf } from '../../../rules/power-play/board';
import { designOf } from '../../../rules/power-play/cards';
import { isMet } from '../../../rules/power-play/conditions';
import type { Outlook } from '../../../rules/power-play/forecast';
import type { LocationId } from '../../../rules/power-play/locations';
import type { MoveOf, PlayMove } from '../../../rules/power-play/move';
import { powerTotals } from '../../../rules/power-play/power';
import { rehearse, type Rehearsal } from '../../../rules/power-play/rehearsal';
import { outlooks, wouldEndGame } from '../../../rules/power-play/round-end-outlook';
import type { Board } from '../../../rules/power-play/state';
import type { PlayView } from '../../../rules/power-play/view';
import { choicesOf } from './choices';

type Swing = 'takes-point' | 'denies-point' | 'takes-lead';

export type HintReason =
  | {
      readonly why:
        | 'only-move'
        | 'enough-agents'
        | 'too-few-agents'
        | 'best-target'
        | 'least-missed';
    }
  | { readonly why: 'worth-a-response' | 'not-worth-a-response' }
  | { readonly why: 'saves-cards' | 'nothing-to-gain' | 'gains-edge' }
  | {
      readonly why:
        | Swing
        | 'quest-ready'
        | 'quest-begun'
        | 'kills-rival'
        | 'clears-slot'
        | 'builds-up';
      readonly location: LocationId;
    };

export interface PlayHint {
  readonly move: PlayMove;
  readonly reason: HintReason;
}

/** The changes that a move can make to a location's influence check, the weightiest first. */
const SWINGS: readonly (readonly [Swing, (was: Outlook, is: Outlook, seat: Seat) => boolean])[] = [
  ['takes-point', (was, is, seat) => was.dominator !== seat && is.dominator === seat],
  [
    'denies-point',
    (was, is, seat) => was.dominator !== seat && was.dominator !== null && is.dominator === null,
  ],
  ['takes-lead', (was, is, seat) => was.strongest !== seat && is.strongest === seat],
];

/** Only one that holds however the move's choices are made. */
function swingOf(view: PlayView, seat: Seat, { ends }: Rehearsal): HintReason | null {
  const [before, afters] = [outlooks(view), ends.map(outlooks)];
  for (const [why, holds] of SWINGS) {
    const location = view.locations.find((_, index) =>
      afters.every((after) => holds(before[index]!, after[index]!, seat)),
    );
    if (location) return { why, location: location.id };
  }
  return null;
}

function reasonToDeploy(view: PlayView, move: MoveOf<'deploy'>): HintReason {
  const { seat, location, onto } = move;
  const rehearsal = rehearse(view, move);
  const { ends, events } = rehearsal;
  const design = designOf(view.hand.find(({ id }) => id === move.card)!);
  if (design.type === 'quest') {
    const ready = ends.every((end) =>
      isMet(end, seat, locationOf(end, location), design.objective),
    );
    return { why: ready ? 'quest-ready' : 'quest-begun', location };
  }
  const swing = swingOf(view, seat, rehearsal);
  if (swing) return swing;
  if (onto && events.some((event) => event.type === 'killed' && event.card.id === onto))
    return {
      why: spotOf(view, onto).piece.seat === null ? 'clears-slot' : 'kills-rival',
      location,
    };
  const powerIn = (board: Board) => powerTotals(board, locationOf(board, location))[seat]!;
  const buildsUp = ends.every((end) => powerIn(end) > powerIn(view));
  return buildsUp ? { why: 'builds-up', location } : { why: 'gains-edge' };
}

function reasonFor(view: PlayView, move: PlayMove): HintReason {
  if (choicesOf(view).length === 1) return { why: 'only-move' };
  const swing = () => swingOf(view, move.seat, rehearse(view, move));
  switch (move.type) {
    case 'keep':
      return { why: 'enough-agents' };
    case 'mulligan':
      return { why: 'too-few-agents' };
    case 'choose':
      if (view.question?.pick === 'hand') return { why: 'least-missed' };
      return swing() ?? { why: 'best-target' };
    case 'decline':
      return { why: 'not-worth-a-response' };
    case 'pass':
      return {
        why: view.hand.length > 0 && !wouldEndGame(view) ? 'saves-cards' : 'nothing-to-gain',
      };
    case 'deploy':
      return reasonToDeploy(view, move);
    default:
      return view.stack.length > 0
        ? { why: 'worth-a-response' }
        : (swing() ?? { why: 'gains-edge' });
  }
}

export function playHint(view: PlayView, move: PlayMove): PlayHint {
  return { move, reason: reasonFor(view, move) };
}
