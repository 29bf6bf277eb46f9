import type { Effect } from './effects';

/** Plants that need an action, and cards, to run. */
export const FUELLED_SOURCES = ['coal', 'gas', 'nuclear'] as const;
export const ENERGY_SOURCES = [...FUELLED_SOURCES, 'solar', 'wind', 'hydro'] as const;

export type FuelledSource = (typeof FUELLED_SOURCES)[number];
export type EnergySource = (typeof ENERGY_SOURCES)[number];
type GreenSource = Exclude<EnergySource, FuelledSource>;

/** What a resource card can be. Coal has none of its own: any card will do. */
export type Fuel = 'gas' | 'nuclear';

/** Cards to discard: `fuel` resource cards of the plant's own type, and `any` of any kind. */
export interface Price {
  readonly fuel: number;
  readonly any: number;
}

/** What is printed on a coal, gas or nuclear plant. */
export interface PlantTerms {
  readonly price: Price;
  /** The other way to pay, with less fuel and no fewer cards. */
  readonly substitute: Price | null;
  readonly blocks: number;
  readonly energy: number;
}

/** All the plants of one source print the same. */
export interface PlantFigures {
  readonly plants: Readonly<Record<FuelledSource, PlantTerms>>;
  /** What each green plant makes in a turn. Solar and wind plants add the weather to it. */
  readonly green: Readonly<Record<GreenSource, number>>;
}

/** Each is named after the built-in event that it was drawn for. */
export const EVENT_PICTURES = [
  'saving-rewards',
  'summit',
  'carbon-capture',
  'combined-cycle',
  'insurance',
  'windfall-tax',
  'emissions-audit',
  'power-purchase',
  'fast-track',
] as const;

export type EventPicture = (typeof EVENT_PICTURES)[number];

/** The number on a card's back is from 0 to this. */
export const BEST_WEATHER = 2;

/** Unique in its deck. An id is only ever shown together with its card's face. */
export type CardId = string;
export type CityId = string;

interface Card {
  readonly id: CardId;
  /** In place of the usual one. */
  readonly name?: string;
  /** The number on its back: what each solar and wind plant makes while it tops the deck. */
  readonly weather: number;
  /** Left in the box in a game of two or three. */
  readonly fourPlayersOnly: boolean;
}

export interface PlantCard extends Card {
  readonly type: 'plant';
  readonly source: EnergySource;
}

export interface ResourceCard extends Card {
  readonly type: 'resource';
  readonly fuel: Fuel;
}

export interface EventCard extends Card {
  readonly type: 'event';
  /** The rules never look at it. */
  readonly picture: EventPicture;
  /** In the order in which they happen. */
  readonly effects: readonly Effect[];
}

export type ActionCard = PlantCard | ResourceCard | EventCard;

export interface CityCard {
  readonly id: CityId;
  readonly name: string;
  readonly demand: number;
  readonly stars: number;
  /** Left in the box in a game of two or three. */
  readonly fourPlayersOnly: boolean;
}

export interface Deck {
  readonly actions: readonly ActionCard[];
  readonly cities: readonly CityCard[];
  /** What its plants print, if that is not what the game's own do. */
  readonly figures?: PlantFigures;
}

/** The cards that a game of this many uses. */
export function cardsInPlay(deck: Deck, seats: number): Deck {
  const used = (card: ActionCard | CityCard) => seats === 4 || !card.fourPlayersOnly;
  return { actions: deck.actions.filter(used), cities: deck.cities.filter(used) };
}

export function isFuelled(source: EnergySource): source is FuelledSource {
  return FUELLED_SOURCES.some((fuelled) => fuelled === source);
}

export function isFuel(card: ActionCard, source: EnergySource): boolean {
  return card.type === 'resource' && card.fuel === source;
}

export function countPlants(cards: readonly ActionCard[], source: EnergySource): number {
  let count = 0;
  for (const card of cards) if (card.type === 'plant' && card.source === source) count++;
  return count;
}

export function countFuel(cards: readonly ActionCard[], source: EnergySource): number {
  let count = 0;
  for (const card of cards) if (isFuel(card, source)) count++;
  return count;
}

export function totalStars(cities: readonly CityCard[]): number {
  return cities.reduce((stars, city) => stars + city.stars, 0);
}
