// The moves that the coach points at. Each is legal, or missing if the learner has no such move.

import { isEnemy, locationOf } from '../../../../rules/power-play/board';
import { designOf, type Card } from '../../../../rules/power-play/cards';
import { attackResult } from '../../../../rules/power-play/forecast';
import { legalMoves } from '../../../../rules/power-play/legal-moves';
import type { MoveOf } from '../../../../rules/power-play/move';
import { powerTotals } from '../../../../rules/power-play/power';
import type { Location } from '../../../../rules/power-play/state';
import type { PlayView } from '../../../../rules/power-play/view';
import { LEARNER } from '../../../kit/guide';
import { printedPower } from '../cards/card-rules';

export interface Suggestion {
  readonly card: Card;
  /** Missing for a Power Play. */
  readonly to?: Placing;
}

interface Placing {
  readonly location: Location;
  readonly slot: number;
}

type Deployment = Required<Suggestion>;

const cardOf = ({ hand }: PlayView, move: MoveOf<'deploy' | 'power-play'>) =>
  hand.find(({ id }) => id === move.card)!;
const occupantOf = ({ to }: Deployment) => to.location.slots[to.slot];

function deployments(view: PlayView, type: 'agent' | 'quest'): Deployment[] {
  return legalMoves(view)
    .filter((move) => move.type === 'deploy')
    .map((move) => {
      const location = locationOf(view, move.location);
      const slot = location.slots.findIndex((piece) => piece?.card.id === move.onto);
      return { card: cardOf(view, move), to: { location, slot } };
    })
    .filter(({ card }) => designOf(card).type === type);
}

const lowest = (options: Deployment[], rate: (option: Deployment) => number) =>
  options.toSorted((a, b) => rate(a) - rate(b))[0];

/** The weakest agent, so that the strongest is left for an attack. */
export function firstAgent(view: PlayView): Suggestion | undefined {
  const open = deployments(view, 'agent').filter((option) => !occupantOf(option));
  return lowest(open, ({ card }) => printedPower(designOf(card))!);
}

export function winningAttack(view: PlayView): Suggestion | undefined {
  return deployments(view, 'agent').find((option) => {
    const defender = occupantOf(option);
    if (!defender || !isEnemy(defender, LEARNER)) return false;
    const attacker = { card: option.card, seat: LEARNER, boost: 0 };
    return attackResult(view, option.to.location, attacker, defender).outcome === 'wins';
  });
}

export function questWhereStrongest(view: PlayView): Suggestion | undefined {
  const open = deployments(view, 'quest').filter((option) => !occupantOf(option));
  return lowest(open, ({ to }) => -powerTotals(view, to.location)[LEARNER]!);
}

export function powerPlay(view: PlayView): Suggestion | undefined {
  const move = legalMoves(view).find((each) => each.type === 'power-play');
  return move && { card: cardOf(view, move) };
}
