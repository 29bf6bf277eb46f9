import type { Random } from '../../../rules/core/random';
import { designOf } from '../../../rules/power-play/cards';
import type { PlayMove } from '../../../rules/power-play/move';
import { withoutOrders } from '../../../rules/power-play/responses';
import { sample } from '../../../rules/power-play/sample';
import { isFreePlay } from '../../../rules/power-play/turn';
import type { PlayView } from '../../../rules/power-play/view';
import { choicesOf } from './choices';
import { standing } from './standing';
import { tryOut } from './try-out';

/** A gain below this is not worth showing a card or using an ability for. */
const TRIFLE = 0.05;
/** Puts a move that would be lost by waiting ahead of those that can wait. */
const URGENCY = 2;

const agentsIn = ({ hand }: PlayView) => hand.filter((card) => designOf(card).type === 'agent');

/** Free plays come before the action, and abilities before the last agent leaves the hand. */
function cannotWait(view: PlayView, move: PlayMove): boolean {
  if (move.type === 'deploy') return isFreePlay(view.hand.find(({ id }) => id === move.card)!);
  if (move.type === 'use-rule' || move.type === 'use-location') return agentsIn(view).length <= 1;
  return move.type === 'power-play';
}

/** Its choices from best to worst, each tried out in one guess at the hidden cards. */
export function rankedMoves(view: PlayView, random: Random): PlayMove[] {
  const seat = view.viewer!;
  if (view.phase.step === 'mulligan')
    return [{ type: agentsIn(view).length < 3 ? 'mulligan' : 'keep', seat }];
  const choices = choicesOf(view);
  if (choices.length === 1) return choices;

  const world = withoutOrders(sample(view, random));
  const now = standing(world, seat);
  const rate = (move: PlayMove) => {
    if (move.type === 'pass') return TRIFLE;
    const gain = standing(tryOut(world, move), seat) - now;
    return view.stack.length === 0 && gain > TRIFLE && cannotWait(view, move)
      ? gain + URGENCY
      : gain;
  };
  return choices
    .map((move) => ({ move, rating: rate(move) }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ move }) => move);
}
