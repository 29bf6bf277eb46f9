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
  /** `count` cities, enough to fill the row, demand more than the `energy` of a player's share. */
  | { readonly fault: 'row-clogs'; readonly count: number; readonly energy: number }
);

/** What a player can count on paying and stacking in one turn, having saved up for it. */
const GOOD_TURN = { cards: 8, blocks: 8 };

/** Plants, cards and tower seldom all come right at once. Bots stall on cities that ask for more. */
const USUAL_PART = 0.8;

function mostEnergy(terms: Terms, { actions }: Deck): number {
  const plants = actions.filter((card) => card.type === 'plant');
  const bestWeather = Math.max(...actions.map((card) => card.weather));
  return FUELLED_SOURCES.reduce(
    (energy, source) => energy + countPlants(plants, source) * terms.plants[source].energy,
    greenEnergy(terms, plants, bestWeather),
  );
}

/** What a player with an equal share of the plants can expect of a good turn, in the usual weather. */
function shareOfEnergy(terms: Terms, { actions }: Deck, seats: number): number {
  let turns = [{ energy: 0, cards: 0, blocks: 0 }];
  for (const source of FUELLED_SOURCES) {
    const { price, blocks, energy } = terms.plants[source];
    const share = Math.ceil(countPlants(actions, source) / seats);
    turns = turns
      .flatMap((turn) =>
        Array.from({ length: share + 1 }, (_, plants) => ({
          energy: turn.energy + plants * energy,
          cards: turn.cards + plants * (price.fuel + price.any),
          blocks: turn.blocks + plants * blocks,
        })),
      )
      .filter((turn) => turn.cards <= GOOD_TURN.cards && turn.blocks <= GOOD_TURN.blocks);
  }
  const plants = actions.filter((card) => card.type === 'plant');
  const weather = actions.reduce((sum, card) => sum + card.weather, 0) / actions.length;
  const fuelled = turns.reduce((most, { energy }) => Math.max(most, energy), 0);
  return Math.ceil(USUAL_PART * (fuelled + greenEnergy(terms, plants, weather) / seats));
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
  // A few such cities do no harm, as the game ends with all but one place of the row still taken.
  const share = shareOfEnergy(terms, deck, seats);
  const count = cities.filter(({ demand }) => demand > share).length;
  if (count >= row) faults.push({ seats, fault: 'row-clogs', count, energy: share });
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
