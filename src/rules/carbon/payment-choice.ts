import {
  countPlants,
  isFuel,
  type ActionCard,
  type CardId,
  type FuelledSource,
  type Price,
} from './cards';
import type { Activation, CarbonMove } from './move';
import { priceOf, shortfall, waysToPay } from './payment';
import type { CarbonRefusal } from './refusal';
import type { CarbonView } from './view';

/** A whole activation, which the page can let a player edit or drop before any move is made. */
export interface Payment {
  readonly source: FuelledSource;
  readonly plants: number;
  readonly cards: readonly CardId[];
}

/** Lower ranks go first: idle fuel, events, plants, then the fuel of a plant already built. */
function keepRank(view: CarbonView, card: ActionCard): number {
  if (card.type === 'event') return 1;
  if (card.type === 'plant') return 2;
  const built = view.viewer === null ? [] : view.players[view.viewer]!.plants;
  if (countPlants(built, card.fuel) > 0) return 3;
  return countPlants(view.hand, card.fuel) > 0 ? 1.5 : 0;
}

/** The viewer's hand, from the card that would be missed least. */
export function sparestFirst(view: CarbonView): ActionCard[] {
  return view.hand.toSorted((a, b) => keepRank(view, a) - keepRank(view, b));
}

/** The fuel that the price asks for, then the first of the other cards. */
export function cardsToPay(
  cards: readonly ActionCard[],
  source: FuelledSource,
  price: Price,
): ActionCard[] {
  const fuel = cards.filter((card) => isFuel(card, source)).slice(0, price.fuel);
  return [...fuel, ...cards.filter((card) => !fuel.includes(card)).slice(0, price.any)];
}

/** The fewest cards that run these plants, sparing plants and needed fuel; `null` if none do. */
export function suggestedPayment(
  view: CarbonView,
  source: FuelledSource,
  plants: number,
): Payment | null {
  const price = waysToPay(view.terms, source, plants)
    .map((way) => priceOf(view.terms, way))
    .find((candidate) => !shortfall(view.hand, source, candidate));
  if (!price) return null;
  const cards = cardsToPay(sparestFirst(view), source, price).map((card) => card.id);
  return { source, plants, cards };
}

/** The number of cards tells which way is meant. Of ways that take as many, the last asks least fuel. */
function wayOf({ terms }: CarbonView, { source, plants, cards }: Payment): Activation | undefined {
  return waysToPay(terms, source, plants).findLast((way) => {
    const price = priceOf(terms, way);
    return price.fuel + price.any === cards.length;
  });
}

/** Why exactly these cards do not pay for these plants, or `null` if they do. */
export function paymentRefusal(view: CarbonView, payment: Payment): CarbonRefusal | null {
  const { source, plants } = payment;
  const cards = view.hand.filter((card) => payment.cards.includes(card.id));
  if (cards.length !== payment.cards.length) return { reason: 'not-in-hand' };
  const way = wayOf(view, payment) ?? { source, plants, substitutes: 0 };
  const price = priceOf(view.terms, way);
  if (cards.length > price.fuel + price.any) return { reason: 'no-such-price' };
  return shortfall(cards, source, price);
}

/** The moves to make, in order, for a payment that `paymentRefusal` accepts. */
export function paymentMoves(view: CarbonView, payment: Payment): CarbonMove[] {
  const way = wayOf(view, payment);
  if (!way) throw new RangeError(`No price of these plants is ${payment.cards.length} cards.`);
  const { seat } = view.turn;
  return [
    { type: 'activate', seat, ...way },
    ...payment.cards.map((card) => ({ type: 'pay', seat, card }) as const),
  ];
}
