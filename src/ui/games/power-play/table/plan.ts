import type { Seat } from '../../../../rules/core/contract';
import { designOf, type Card } from '../../../../rules/power-play/cards';
import type { PlayMove } from '../../../../rules/power-play/move';
import type { Location, Piece, Question } from '../../../../rules/power-play/state';
import { optionsOf } from '../../../../rules/power-play/targets';
import type { PlayView } from '../../../../rules/power-play/view';

/** What a person has picked, and has yet to confirm. An agent has no move until it has a slot. */
export interface Plan {
  readonly card: Card | null;
  readonly move: PlayMove | null;
}

export const NO_PLAN: Plan = { card: null, move: null };

export const isOpenTurn = ({ phase, stack }: PlayView) =>
  phase.step === 'turn' && stack.length === 0;

export const isWindow = ({ stack, question }: PlayView) => stack.length > 0 && !question;

export const asks = ({ question }: PlayView, pick: Question['pick']) => question?.pick === pick;

/** The cards that lie before a person: their hand, or those that they may take from a scrapheap. */
export function cardsOnOffer(view: PlayView, deciding: boolean): readonly Card[] {
  if (!deciding || !asks(view, 'scrap')) return view.hand;
  const options = optionsOf(view, view.question!);
  const cards = view.players.flatMap(({ scrapheap }) => scrapheap);
  return cards.filter(({ id }) => options.includes(id));
}

export function planFor(view: PlayView, move: PlayMove): Plan {
  const id = 'card' in move ? move.card : move.type === 'choose' ? move.option : null;
  return { card: cardsOnOffer(view, true).find((card) => card.id === id) ?? null, move };
}

/** `null` where the card is not what the game asks about, and can only be read. */
export function planWithCard(view: PlayView, seat: Seat, card: Card): Plan | null {
  if (asks(view, 'hand') || asks(view, 'scrap')) {
    return { card, move: { type: 'choose', seat, option: card.id } };
  }
  if (!isOpenTurn(view) && !isWindow(view)) return null;
  const needsSlot = isOpenTurn(view) && designOf(card).type !== 'power-play';
  return { card, move: needsSlot ? null : { type: 'power-play', seat, card: card.id } };
}

function deployment(seat: Seat, plan: Plan, { id }: Location, onto: Piece | null): PlayMove | null {
  if (!plan.card || (plan.move && plan.move.type !== 'deploy')) return null;
  return {
    type: 'deploy',
    seat,
    card: plan.card.id,
    location: id,
    ...(onto && { onto: onto.card.id }),
  };
}

/** What a tap on a slot proposes, be it legal or not. */
export function moveAtSlot(
  view: PlayView,
  seat: Seat,
  plan: Plan,
  location: Location,
  piece: Piece | null,
): PlayMove | null {
  if (asks(view, 'location')) return { type: 'choose', seat, option: location.id };
  if (asks(view, 'piece')) return piece && { type: 'choose', seat, option: piece.card.id };
  return deployment(seat, plan, location, piece);
}

/** What a tap on a location's name proposes, be it legal or not. */
export function moveAtLocation(
  view: PlayView,
  seat: Seat,
  plan: Plan,
  location: Location,
): PlayMove | null {
  const ability = { type: 'use-location', seat, location: location.id } as const;
  return moveAtSlot(view, seat, plan, location, null) ?? (isOpenTurn(view) ? ability : null);
}

export function isSameMove(one: PlayMove | null, other: PlayMove | null): boolean {
  const spelt = (move: PlayMove) => JSON.stringify(move, Object.keys(move).sort());
  return one !== null && other !== null && spelt(one) === spelt(other);
}
