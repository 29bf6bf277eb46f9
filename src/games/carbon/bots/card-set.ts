import { isFuel, type ActionCard, type FuelledSource } from '../../../rules/carbon/cards';
import type { Effect } from '../../../rules/carbon/effects';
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

function sameEffects(a: readonly Effect[], b: readonly Effect[]): boolean {
  const matches = ({ kind, amount }: Effect, at: number) =>
    kind === b[at]!.kind && amount === b[at]!.amount;
  return a.length === b.length && a.every(matches);
}

/** Names and pictures make no difference to a plan. */
function sameFace(a: ActionCard, b: ActionCard): boolean {
  if (a.type === 'plant') return b.type === 'plant' && a.source === b.source;
  if (a.type === 'resource') return b.type === 'resource' && a.fuel === b.fuel;
  return b.type === 'event' && sameEffects(a.effects, b.effects);
}

function setOf(cards: readonly ActionCard[], has: (card: ActionCard) => boolean): CardSet {
  return cards.reduce((set, card, index) => (has(card) ? set | (1 << index) : set), 0);
}

/** A hand too big for the bits loses spare copies before any of its choices. */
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
