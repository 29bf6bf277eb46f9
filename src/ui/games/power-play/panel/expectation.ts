import { stepsTaken } from '../../../../games/power-play/round-end-steps';
import { decider, spotsIn } from '../../../../rules/power-play/board';
import { designOf, type Card } from '../../../../rules/power-play/cards';
import type { FactionId } from '../../../../rules/power-play/factions';
import type { LocationId } from '../../../../rules/power-play/locations';
import type { PlayMove } from '../../../../rules/power-play/move';
import type { PendingEffect } from '../../../../rules/power-play/state';
import type { PlayView } from '../../../../rules/power-play/view';
import { isWindow } from '../table/plan';
import type { PlayTable, Turn } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';

const text = playText.prompt;
const { name } = playCardText;

function pieceNamed(view: PlayView, id: string) {
  return spotsIn(view.locations).find(({ piece }) => piece.card.id === id)?.piece.card.kind;
}

function proposal(view: PlayView, card: Card | null, move: PlayMove): string | null {
  switch (move.type) {
    case 'deploy': {
      const played = name(card!.kind);
      if (!move.onto) return text.deploy(played, name(move.location));
      const other = name(pieceNamed(view, move.onto)!);
      return designOf(card!).type === 'quest'
        ? text.replace(played, other)
        : text.attack(played, other);
    }
    case 'power-play':
      return text.play(name(card!.kind));
    case 'use-rule':
      return text.useRule;
    case 'use-location':
      return text.useLocation(name(move.location));
    case 'pass':
      return text.pass;
    case 'choose': {
      const chosen =
        card?.kind ?? pieceNamed(view, move.option) ?? (move.option as LocationId | FactionId);
      return (view.question?.pick === 'hand' ? text.discard : text.choose)(name(chosen));
    }
    default:
      return null;
  }
}

function demand(view: PlayView, { plan, legal }: Turn): string | null {
  const { question, stack, phase } = view;
  const proposed = plan.move && proposal(view, plan.card, plan.move);
  if (proposed) return proposed;
  if (question) {
    const { moving } = stack.at(-1) as PendingEffect;
    return moving ? text.moveTo(name(pieceNamed(view, moving)!)) : text.pick[question.pick];
  }
  if (isWindow(view)) return legal.length > 1 ? text.respond : text.noResponse;
  if (phase.step === 'mulligan') return text.mulligan;
  if (phase.step !== 'turn') return null;
  if (plan.card && !legal.some((move) => 'card' in move && move.card === plan.card!.id))
    return text.noPlace;
  if (plan.card) return designOf(plan.card).type === 'quest' ? text.placeQuest : text.placeAgent;
  return legal.every(({ type }) => type === 'pass') ? text.mustPass : text.turn;
}

/** The one line that says what the game is waiting for. */
export function expectation({
  view,
  log,
  seats,
  turn,
}: Pick<PlayTable, 'view' | 'log' | 'seats' | 'turn'>): string {
  const demanded = turn && !turn.refusal && demand(view, turn);
  if (demanded) return text.to(seats[turn.seat]!, demanded);
  if (view.phase.step === 'over') return text.over;
  if (isWindow(view)) return text.window;
  if (view.phase.step === 'round-end' && !view.question) {
    const step = stepsTaken(log).at(-1)?.step;
    return step ? playText.roundEnd.steps[step].about : playText.roundEnd.begins(view.round);
  }
  return (view.phase.step === 'mulligan' ? text.choosesHand : text.waiting)(seats[decider(view)]!);
}
