import { isFuel, type ActionCard, type FuelledSource } from '../../../rules/carbon/cards';
import type { CarbonView } from '../../../rules/carbon/view';
import { cheapestFirst, type Appraisal } from './appraisal';

/** Some cards of a `Pool`, one bit each. A plan tries hundreds of hands, and these cost nothing. */
export type CardSet = number;

/** A card within reach this turn. */
export interface Slot {
  readonly card: ActionCard;
  readonly index: number;
  readonly bit: CardSet;
  /** The cards before it with the same face. They make the same plans, so only one is tried. */
  readonly twins: CardSet;
  readonly worth: number;
}

/** The hand and the supply together, from the card that would be missed least. */
export interface Pool {
  readonly slots: readonly Slot[];
  readonly hand: CardSet;
  readonly supply: CardSet;
  readonly fuel: Readonly<Record<FuelledSource, CardSet>>;
}

export const POOL_SIZE = 30;

export function sizeOf(set: CardSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function cardsOf({ slots }: Pool, set: CardSet): ActionCard[] {
  return slots.filter(({ bit }) => set & bit).map(({ card }) => card);
}

export function cheapestIndex(set: CardSet): number {
  return 31 - Math.clz32(set & -set);
}

/** The set less its `count` cheapest cards. */
export function lessCheapest(set: CardSet, count: number): CardSet {
  let rest = set;
  for (let removed = 0; removed < count; removed++) rest &= rest - 1;
  return rest;
}

export function isFirstCopy(slot: Slot, set: CardSet): boolean {
  return (set & (slot.bit | slot.twins)) === slot.bit;
}

function faceOf(card: ActionCard): string {
  if (card.type === 'plant') return card.source;
  return card.type === 'resource' ? card.fuel : card.effect.kind;
}

function sameFace(a: ActionCard, b: ActionCard): boolean {
  return a.type === b.type && faceOf(a) === faceOf(b);
}

function setOf(cards: readonly ActionCard[], has: (card: ActionCard) => boolean): CardSet {
  return cards.reduce((set, card, index) => (has(card) ? set | (1 << index) : set), 0);
}

/** A hand too big for the bits loses spare copies, and so none of its choices. */
function fitted(hand: readonly ActionCard[], room: number): readonly ActionCard[] {
  if (hand.length <= room) return hand;
  const firsts = hand.filter((card) => hand.find((other) => sameFace(other, card)) === card);
  return [...new Set([...firsts, ...hand])].slice(0, room);
}

export function poolOf({ hand, supply }: CarbonView, appraisal: Appraisal): Pool {
  const cards = cheapestFirst(appraisal, [...fitted(hand, POOL_SIZE - supply.length), ...supply]);
  const slots = cards.map((card, index) => {
    const bit = 1 << index;
    const twins = setOf(cards, (other) => sameFace(other, card)) & (bit - 1);
    return { card, index, bit, twins, worth: appraisal.worth(card) };
  });
  const fuelFor = (source: FuelledSource) => setOf(cards, (card) => isFuel(card, source));
  return {
    slots,
    hand: setOf(cards, (card) => hand.includes(card)),
    supply: setOf(cards, (card) => supply.includes(card)),
    fuel: { coal: 0, gas: fuelFor('gas'), nuclear: fuelFor('nuclear') },
  };
}
