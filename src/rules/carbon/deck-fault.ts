import { cardsInPlay, countFuel, countPlants, FUELLED_SOURCES } from './cards';
import type { CityCard, Deck, FuelledSource } from './cards';
import type { Edition } from './edition';
import { greenEnergy } from './energy';
import { SUPPLY_SIZE } from './piles';
import { FEWEST_SEATS, MOST_SEATS, STARTING_HAND } from './set-up';
import type { Terms } from './terms';

/** Why a deck cannot make a game for this many `seats`. */
export type DeckFault = { readonly seats: number } & (
  | { readonly fault: 'too-few-actions'; readonly needed: number; readonly count: number }
  | { readonly fault: 'too-few-cities'; readonly needed: number; readonly count: number }
  | { readonly fault: 'no-plants' }
  /** These plants cannot run without so many of their resource cards, and there are fewer. */
  | { readonly fault: 'no-fuel'; readonly source: FuelledSource; readonly needed: number }
  /** All the plants together make only `energy`. */
  | { readonly fault: 'out-of-reach'; readonly city: CityCard; readonly energy: number }
);

function mostEnergy(terms: Terms, { actions }: Deck): number {
  const plants = actions.filter((card) => card.type === 'plant');
  const bestWeather = Math.max(...actions.map((card) => card.weather));
  return FUELLED_SOURCES.reduce(
    (energy, source) => energy + countPlants(plants, source) * terms.plants[source].energy,
    greenEnergy(terms, plants, bestWeather),
  );
}

function faultsFor(edition: Edition, terms: Terms, deck: Deck, seats: number): DeckFault[] {
  const { actions, cities } = deck;
  const faults: DeckFault[] = [];
  // One card must be left in the deck, to show the weather.
  const dealt = SUPPLY_SIZE + edition.openingDiscards + seats * STARTING_HAND + 1;
  if (actions.length < dealt) {
    faults.push({ seats, fault: 'too-few-actions', needed: dealt, count: actions.length });
  }
  const row = edition.cityRowSize(seats);
  if (cities.length < row) {
    faults.push({ seats, fault: 'too-few-cities', needed: row, count: cities.length });
  }
  if (!actions.some(({ type }) => type === 'plant')) {
    return [...faults, { seats, fault: 'no-plants' }];
  }
  for (const source of FUELLED_SOURCES) {
    const { price, substitute } = terms.plants[source];
    const needed = (substitute ?? price).fuel;
    if (countPlants(actions, source) > 0 && countFuel(actions, source) < needed) {
      faults.push({ seats, fault: 'no-fuel', source, needed });
    }
  }
  const energy = mostEnergy(terms, deck);
  for (const city of cities) {
    if (city.demand > energy) faults.push({ seats, fault: 'out-of-reach', city, energy });
  }
  return faults;
}

function subjectOf(found: DeckFault): string {
  if (found.fault === 'out-of-reach') return found.city.id;
  return found.fault === 'no-fuel' ? found.source : found.fault;
}

/** A deck must serve every number of players. Each fault is given once, for the most that it fails. */
export function deckFaults(edition: Edition, deck: Deck): DeckFault[] {
  const terms = { ...edition.terms, ...deck.figures };
  const faults = new Map<string, DeckFault>();
  for (let seats = MOST_SEATS; seats >= FEWEST_SEATS; seats--) {
    for (const fault of faultsFor(edition, terms, cardsInPlay(deck, seats), seats)) {
      if (!faults.has(subjectOf(fault))) faults.set(subjectOf(fault), fault);
    }
  }
  return [...faults.values()];
}
