import type { ActionCard, CityCard, Deck } from '../../../../rules/carbon/cards';
import type { CarbonState } from '../../../../rules/carbon/state';

/** Where the cards lie after the deal: the supply, each hand, the deck from its top, the discards. */
function actionsAsDealt({ supply, players, deck, discards }: CarbonState): ActionCard[] {
  return [...supply, ...players.flatMap(({ hand }) => hand), ...deck.toReversed(), ...discards];
}

function citiesAsDealt({ cityRow, cityDeck }: CarbonState): CityCard[] {
  return [...cityRow, ...cityDeck.toReversed()];
}

/** Each place in the pile gets the card that is wanted where that place's own card landed. */
function rearranged<Card extends { id: string }>(wanted: readonly Card[], landed: Card[]): Card[] {
  return wanted.map(({ id }) => wanted[landed.findIndex((card) => card.id === id)]!);
}

/**
 * The order from which `deal` lays the cards out just as `wanted` lists them. The shuffle is
 * undone, not left out, so the game is one that the rules can replay like any other.
 */
export function stackedDeck(wanted: Deck, deal: (deck: Deck) => CarbonState): Deck {
  const trial = deal(wanted);
  return {
    actions: rearranged(wanted.actions, actionsAsDealt(trial)),
    cities: rearranged(wanted.cities, citiesAsDealt(trial)),
  };
}
