import type { CarbonMove } from '../../../../rules/carbon/move';
import { priceOf } from '../../../../rules/carbon/payment';
import { cardsToPay, sparestFirst } from '../../../../rules/carbon/payment-choice';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Choice } from './choice';

/** What to pick up so as to make this legal move. */
export function choiceFor(view: CarbonView, move: CarbonMove): Choice | null {
  switch (move.type) {
    case 'take':
      return { kind: 'supply', card: view.supply.find(({ id }) => id === move.card)! };
    case 'build':
    case 'play-event':
    case 'pay':
    case 'discard': {
      const card = view.hand.find(({ id }) => id === move.card)!;
      return { kind: 'hand', card, target: 'target' in move ? move.target : null };
    }
    case 'activate': {
      const { source, plants } = move;
      const cards = cardsToPay(sparestFirst(view), source, priceOf(view.terms, move));
      return { kind: 'activation', payment: { source, plants, cards: cards.map(({ id }) => id) } };
    }
    case 'claim-cities':
      return { kind: 'claim', cities: move.cities };
    case 'decline':
    case 'pass':
      return { kind: 'pass' };
    case 'set-discards-wait':
      return null;
  }
}
