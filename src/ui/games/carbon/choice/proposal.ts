import type { CarbonMove } from '../../../../rules/carbon/move';
import { priceOf, waysToPay } from '../../../../rules/carbon/payment';
import {
  cardsToPay,
  paymentMoves,
  paymentRefusal,
  sparestFirst,
  type Payment,
} from '../../../../rules/carbon/payment-choice';
import type { CarbonRefusal } from '../../../../rules/carbon/refusal';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Rules, Seat } from '../../../../rules/core/contract';
import type { Choice, ChoiceOf } from './choice';

/** Any but the table's option, which has a button of its own. */
type ChosenMove = Exclude<CarbonMove, { type: 'set-discards-wait' }>;

/** What confirming a choice would do. */
export interface Proposal {
  readonly type: ChosenMove['type'];
  /** In order. None if it is refused. */
  readonly moves: readonly CarbonMove[];
  readonly refusal: CarbonRefusal | null;
}

type Judge = Pick<Rules<CarbonTypes>, 'refusal'>;

function handMove(view: CarbonView, seat: Seat, { card, target }: ChoiceOf<'hand'>): ChosenMove {
  if (view.phase.step === 'discarding') return { type: 'discard', seat, card: card.id };
  if (view.phase.step === 'paying') return { type: 'pay', seat, card: card.id };
  if (card.type === 'event') return { type: 'play-event', seat, card: card.id, target };
  return { type: 'build', seat, card: card.id };
}

function single(rules: Judge, view: CarbonView, move: ChosenMove): Proposal {
  const refusal = rules.refusal(view, move);
  return { type: move.type, moves: refusal ? [] : [move], refusal };
}

function activation(rules: Judge, view: CarbonView, seat: Seat, payment: Payment): Proposal {
  const { source, plants } = payment;
  const refusals = waysToPay(view.terms, source, plants).map((way) =>
    rules.refusal(view, { type: 'activate', seat, ...way }),
  );
  const refusal = refusals.includes(null) ? paymentRefusal(view, payment) : refusals.at(-1)!;
  return { type: 'activate', moves: refusal ? [] : paymentMoves(view, payment), refusal };
}

/** `null` for a choice that is only a closer look at something, as all are for an onlooker. */
export function proposalOf(rules: Judge, view: CarbonView, choice: Choice): Proposal | null {
  const seat = view.viewer;
  if (seat === null) return null;
  switch (choice.kind) {
    case 'supply':
      return single(rules, view, { type: 'take', seat, card: choice.card.id });
    case 'hand':
      return single(rules, view, handMove(view, seat, choice));
    case 'activation':
      return activation(rules, view, seat, choice.payment);
    case 'claim':
      return single(rules, view, { type: 'claim-cities', seat, cities: choice.cities });
    case 'pass':
      return single(rules, view, { type: view.phase.step === 'reward' ? 'decline' : 'pass', seat });
    case 'plants':
    case 'city':
    case 'seat':
    case 'deck':
    case 'discards':
      return null;
  }
}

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
