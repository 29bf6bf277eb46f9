// Puts the cards where a scenario wants them.

import { cardsInPlay, type ActionCard, type CityCard, type Deck } from './cards';
import { changePlayer } from './draft';
import type { Draft } from './edition';
import type { CardName, Scenario } from './scenario';

const nameOf = ({ id }: ActionCard): CardName => id.replace(/-\d+$/, '');

/** Takes the first card that fits out of the pile. */
function pull<Card>(pile: Card[], wanted: string, fits: (card: Card) => boolean): Card {
  const place = pile.findIndex(fits);
  if (place < 0) throw new RangeError(`The scenario needs ${wanted}, and the deck has none left.`);
  return pile.splice(place, 1)[0]!;
}

const pullCities = (pile: CityCard[], names: readonly string[]) =>
  names.map((name) => pull(pile, name, (city) => city.name === name || city.id === name));

/** The cards that a game of this scenario uses. */
export function cardsFor(deck: Deck, seats: number, scenario: Scenario): Deck {
  if (scenario.noCards) return { actions: [], cities: [] };
  const { without = [], cities, players = [] } = scenario;
  const usual = cardsInPlay(deck, seats);
  const held = players.flatMap((player) => player.cities ?? []);
  return {
    actions: usual.actions.filter((card) => !without.includes(nameOf(card))),
    cities: cities ? pullCities([...deck.cities], [...cities, ...held]) : usual.cities,
  };
}

/** Takes the cards that the scenario names out of the shuffled decks, before the rest are dealt. */
export function layOut(draft: Draft, { supply, players = [], cities: order }: Scenario): void {
  const { state, events } = draft;
  if (players.length > state.players.length) throw new RangeError('The scenario has more seats.');
  const [deck, cityDeck] = [[...state.deck], [...state.cityDeck]];
  const named = (names: readonly CardName[] = []) =>
    names.map((name) => pull(deck, name, (card) => nameOf(card) === name));

  if (supply) {
    state.supply = named(supply);
    events.push({ type: 'supply-refilled', cards: state.supply });
  }
  for (const [seat, holdings] of players.entries()) {
    const hand = named(holdings.hand);
    const plants = named(holdings.plants).map((card) => {
      if (card.type !== 'plant') throw new RangeError(`The card ${card.id} is not a plant.`);
      events.push({ type: 'plant-built', seat, card, from: 'supply' });
      return card;
    });
    const cities = pullCities(cityDeck, holdings.cities ?? []);
    changePlayer(draft, seat, { hand, plants, cities });
    if (hand.length > 0)
      events.push({ type: 'cards-drawn', seat, count: hand.length, cards: hand });
    if (cities.length > 0) events.push({ type: 'cities-won', seat, cities });
  }
  state.deck = deck;
  state.cityDeck = order ? pullCities(cityDeck, order).reverse() : cityDeck;
}

/** Brings a card with this back to the top of the deck. */
export function setWeather({ state }: Draft, weather: number): void {
  const deck = [...state.deck];
  const top = pull(deck, `the weather ${weather}`, (card) => card.weather === weather);
  state.deck = [...deck, top];
}
