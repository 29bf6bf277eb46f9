import { locationOf, spotOf } from '../../rules/power-play/board';
import { designOf } from '../../rules/power-play/cards';
import { isMet } from '../../rules/power-play/conditions';
import { outlookAt } from '../../rules/power-play/forecast';
import type { LocationId } from '../../rules/power-play/locations';
import type { MoveOf, PlayMove } from '../../rules/power-play/move';
import type { PlayState } from '../../rules/power-play/state';
import { viewOf } from '../../rules/power-play/view';
import { choicesOf } from './choices';
import { tryOut, withoutOrders } from './try-out';

export type HintReason =
  | {
      readonly why:
        'only-move' | 'enough-agents' | 'too-few-agents' | 'best-target' | 'least-missed';
    }
  | { readonly why: 'worth-a-response' | 'saves-response' | 'saves-cards' | 'gains-edge' }
  /** After the move: the seat would score there, or a rival no longer would, or it would gain influence. */
  | { readonly why: 'takes-point' | 'denies-point' | 'takes-lead'; readonly location: LocationId }
  | {
      readonly why: 'quest-ready' | 'quest-begun' | 'kills-rival' | 'clears-slot' | 'builds-up';
      readonly location: LocationId;
    };

export interface PlayHint {
  readonly move: PlayMove;
  readonly reason: HintReason;
}

/** The weightiest change that a move makes to the influence check. */
function swingOf(world: PlayState, move: PlayMove): HintReason | null {
  const { seat } = move;
  const after = tryOut(withoutOrders(world), move);
  const changes = world.locations.map((location) => ({
    location: location.id,
    was: outlookAt(world, location),
    is: outlookAt(after, locationOf(after, location.id)),
  }));
  const point = changes.find(({ was, is }) => was.dominator !== seat && is.dominator === seat);
  if (point) return { why: 'takes-point', location: point.location };
  const denial = changes.find(
    ({ was, is }) => was.dominator !== seat && was.dominator !== null && is.dominator === null,
  );
  if (denial) return { why: 'denies-point', location: denial.location };
  const lead = changes.find(({ was, is }) => was.strongest !== seat && is.strongest === seat);
  return lead ? { why: 'takes-lead', location: lead.location } : null;
}

function reasonToDeploy(world: PlayState, move: MoveOf<'deploy'>): HintReason {
  const { seat, location, onto } = move;
  const design = designOf(world.secrets[seat]!.hand.find(({ id }) => id === move.card)!);
  if (design.type === 'quest') {
    const after = tryOut(withoutOrders(world), move);
    const ready = isMet(after, seat, locationOf(after, location), design.objective);
    return { why: ready ? 'quest-ready' : 'quest-begun', location };
  }
  if (!onto) return swingOf(world, move) ?? { why: 'builds-up', location };
  const isCreature = spotOf(world, onto).piece.seat === null;
  return swingOf(world, move) ?? { why: isCreature ? 'clears-slot' : 'kills-rival', location };
}

function reasonFor(world: PlayState, move: PlayMove): HintReason {
  if (choicesOf(viewOf(world, move.seat)).length === 1) return { why: 'only-move' };
  switch (move.type) {
    case 'keep':
      return { why: 'enough-agents' };
    case 'mulligan':
      return { why: 'too-few-agents' };
    case 'choose':
      return { why: world.question?.pick === 'hand' ? 'least-missed' : 'best-target' };
    case 'decline':
      return { why: 'saves-response' };
    case 'pass':
      return { why: 'saves-cards' };
    case 'deploy':
      return reasonToDeploy(world, move);
    default:
      return world.stack.length > 0
        ? { why: 'worth-a-response' }
        : (swingOf(world, move) ?? { why: 'gains-edge' });
  }
}

/** `world` is a guess at the state, made from the seat's view. */
export function playHint(world: PlayState, move: PlayMove): PlayHint {
  return { move, reason: reasonFor(world, move) };
}
