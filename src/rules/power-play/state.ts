import type { Seat } from '../core/contract';
import type { RandomWord } from '../core/random';
import type { Card, CardKind } from './cards';
import type { FactionId } from './factions';
import type { LocationId } from './locations';
import type { Effect } from './vocabulary';

/** A seat is `asked` in each response window, or its standing `orders` answer for it. */
export const RESPONSES = ['asked', 'orders'] as const;
export type Responses = (typeof RESPONSES)[number];

export interface PlayOptions {
  readonly seats: number;
  /** How every seat begins. Each may change its own. */
  readonly responses: Responses;
  /** Who starts, in place of a seat drawn by lot. */
  readonly first?: Seat;
  /** One for each seat. Where there is `null`, or no list, it is drawn by lot. */
  readonly factions?: readonly (FactionId | null)[];
}

/** A card in a slot. */
export interface Piece {
  readonly card: Card;
  /** Who controls it. `null` for a creature. */
  readonly seat: Seat | null;
  /** Power gained or lost until the next round begins. */
  readonly boost: number;
}

export interface Location {
  readonly id: LocationId;
  slots: (Piece | null)[];
  /** By seat. */
  influence: number[];
  radiation: number;
  /** Who has used its ability this round. */
  usedBy: readonly Seat[];
}

/** What everyone knows of a seat. */
export interface Player {
  readonly faction: FactionId;
  points: number;
  /** With the top card last. */
  scrapheap: readonly Card[];
  /** The cards that everyone saw go into its hand, and that are still there. */
  shown: readonly Card[];
  responses: Responses;
  passed: boolean;
  ruleUsed: boolean;
  /** The enemies that its attacks and effects have killed this round. */
  kills: number;
}

export const ORDERS = ['always', 'high-stakes', 'never'] as const;
export type Order = (typeof ORDERS)[number];
export type Orders = Readonly<Partial<Record<CardKind, Order>>>;

export interface Secrets {
  hand: readonly Card[];
  /** With the top card last. */
  deck: readonly Card[];
  orders: Orders;
}

/** An agent, quest or creature on its way to a slot. */
export interface Deployment {
  readonly type: 'deployment';
  readonly seat: Seat | null;
  readonly card: Card;
  readonly location: LocationId;
  readonly slot: number;
  /** The seats that may yet respond, in their order. */
  readonly window: readonly Seat[];
}

export interface PlayedPowerPlay {
  readonly type: 'power-play';
  readonly seat: Seat;
  readonly card: Card;
  readonly window: readonly Seat[];
}

export type Announcement = Deployment | PlayedPowerPlay;

/** Where an effect comes from, which gives "you" and "here" their meaning. */
export interface Origin {
  readonly seat: Seat | null;
  readonly source: CardKind | LocationId | FactionId;
  readonly here: LocationId | null;
}

export interface PendingEffect extends Origin {
  readonly type: 'effect';
  readonly effect: Effect;
  /** The card that a `move` has picked up, while it lacks a destination. */
  readonly moving?: string;
}

export type Frame = Announcement | PendingEffect;

/** What the effect on top of the stack needs to know. A rival goes by its faction. */
export type Question =
  | { readonly pick: 'piece' | 'location' | 'rival' | 'scrap'; readonly options: readonly string[] }
  /** The options are the hand, which is why they are not listed. */
  | { readonly pick: 'hand' };

export const ROUND_END = ['encounter', 'effects', 'influence', 'degradation', 'victor'] as const;
export type RoundEndStep = (typeof ROUND_END)[number];

export type Ending = 'points' | 'round-limit';

export type Phase =
  /** The seats that have yet to keep or swap their first hand may do so in any order. */
  | { readonly step: 'mulligan'; readonly undecided: readonly Seat[] }
  /** Once the seat has `acted`, its turn ends as soon as the stack is empty. */
  | { readonly step: 'turn'; readonly acted: boolean }
  | { readonly step: 'round-end'; readonly next: RoundEndStep }
  | { readonly step: 'over'; readonly winners: readonly Seat[]; readonly ending: Ending };

/** What lies open on the table. */
export interface Board {
  /** A ring: the last is adjacent to the first. */
  locations: Location[];
  players: Player[];
  encounterDiscards: readonly Card[];
  tokensMade: number;
  /** The last frame resolves first. */
  stack: Frame[];
  question: Question | null;
  phase: Phase;
  /** Whose turn it is. At the end of a round, who moves it on. */
  active: Seat;
  /** Who began this round. Before the first round it is seat 0, whoever will start. */
  leader: Seat;
  /** Both counted from 1, and the turns through the whole game. */
  round: number;
  turnNumber: number;
}

export interface PlayState extends Board {
  /** Who begins the game. It is secret until every first hand is chosen. */
  readonly first: Seat;
  secrets: Secrets[];
  /** With the top card last. */
  encounters: readonly Card[];
  randomWord: RandomWord;
}
