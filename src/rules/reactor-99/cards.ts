/** How many of each card the deck holds. */
export const COPIES = {
  spark: 4,
  four: 4,
  five: 5,
  six: 5,
  seven: 3,
  eight: 5,
  nine: 5,
  ten: 8,
  overclock: 2,
  vent: 4,
  reset: 2,
  redline: 4,
  buck: 2,
  reverse: 4,
  coffee: 3,
} as const;

export type CardKind = keyof typeof COPIES;

export const CARD_KINDS = Object.keys(COPIES) as CardKind[];

export interface Card {
  readonly id: string;
  readonly kind: CardKind;
}

export const DECK: readonly Card[] = CARD_KINDS.flatMap((kind) =>
  Array.from({ length: COPIES[kind] }, (_, copy) => ({ id: `${kind}-${copy + 1}`, kind })),
);

export const HAND_SIZE = 3;
export const STARTING_TOKENS = 3;
