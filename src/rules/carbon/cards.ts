/** Plants that need an action, and cards, to run. */
export const FUELLED_SOURCES = ['coal', 'gas', 'nuclear'] as const;
export const ENERGY_SOURCES = [...FUELLED_SOURCES, 'solar', 'wind', 'hydro'] as const;

export type FuelledSource = (typeof FUELLED_SOURCES)[number];
export type EnergySource = (typeof ENERGY_SOURCES)[number];

/** What a resource card can be. Coal has none of its own: any card will do. */
export type Fuel = 'gas' | 'nuclear';

export type Effect =
  /** One city demands `discount` less this turn, and you may take `takes` cards from the supply. */
  | { readonly kind: 'saving-rewards'; readonly discount: number; readonly takes: number }
  /** Draw `draws` cards from the deck. */
  | { readonly kind: 'summit'; readonly draws: number }
  /** Your later activations this turn stack up to `blocks` fewer blocks, in all. */
  | { readonly kind: 'carbon-capture'; readonly blocks: number }
  /** If you topple the tower later this turn, you miss no turn, and draw `draws` cards. */
  | { readonly kind: 'insurance'; readonly draws: number }
  /** Each gas plant that you run later this turn makes `energy` more. */
  | { readonly kind: 'combined-cycle'; readonly energy: number }
  /** A rival with more cities discards `discards` as their next turn begins. Draw `draws` cards. */
  | { readonly kind: 'windfall-tax'; readonly discards: number; readonly draws: number }
  /** A rival with more cities begins their next turn by stacking `blocks`, and 1 a coal plant. */
  | { readonly kind: 'emissions-audit'; readonly blocks: number }
  /** Gain 1 energy for each plant of a rival, up to `mostEnergy`. They draw `draws` cards. */
  | { readonly kind: 'power-purchase'; readonly mostEnergy: number; readonly draws: number }
  /** Build a plant straight from the supply, with no block. */
  | { readonly kind: 'fast-track' };

export type EventKind = Effect['kind'];

/** Unique in its deck. An id is only ever shown together with its card's face. */
export type CardId = string;
export type CityId = string;

interface Card {
  readonly id: CardId;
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
  readonly effect: Effect;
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
}

/** The cards that a game of this many uses. */
export function cardsInPlay(deck: Deck, seats: number): Deck {
  const used = (card: ActionCard | CityCard) => seats === 4 || !card.fourPlayersOnly;
  return { actions: deck.actions.filter(used), cities: deck.cities.filter(used) };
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
