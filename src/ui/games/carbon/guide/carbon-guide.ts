import type { GameId } from '../../../../games/catalogue';
import type { Game } from '../../../../games/game';
import { openingRecord, optionsFor } from '../../../../match/engine/opening';
import { seatFor } from '../../../../match/seat';
import type { MatchSetup } from '../../../../match/setup';
import { PRESETS } from '../../../../physics/presets';
import type { ActionCard, CityCard, Deck } from '../../../../rules/carbon/cards';
import type { CarbonState } from '../../../../rules/carbon/state';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import { LEARNER, type Guide } from '../../../kit/guide';
import type { Vocabulary } from '../words/vocabulary';
import { carbonLessons } from './lessons';
import { practiceDeck } from './practice-deck';

interface Taught {
  readonly id: GameId;
  readonly game: Game<CarbonTypes>;
  readonly realDeck: Deck;
  readonly words: Vocabulary;
  readonly farewell: string;
}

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
function stackedDeck(wanted: Deck, deal: (deck: Deck) => CarbonState): Deck {
  const trial = deal(wanted);
  return {
    actions: rearranged(wanted.actions, actionsAsDealt(trial)),
    cities: rearranged(wanted.cities, citiesAsDealt(trial)),
  };
}

/** Against a novice with a steady hand, on the gentle tower, and the learner begins. */
export function carbonGuide({ id, game, realDeck, words, farewell }: Taught): Guide<CarbonTypes> {
  const seats = [seatFor('human'), { ...seatFor('novice'), hand: 'regular' as const }];
  const setupOf = (seed: number): MatchSetup => ({ game: id, seats, preset: PRESETS.gentle, seed });
  const options = optionsFor(game, setupOf(0));
  const deal = (seed: number, deck: Deck) =>
    openingRecord(game, setupOf(seed), { ...options, deck });

  const wanted = practiceDeck(realDeck);
  let seed = 0;
  while (deal(seed, wanted).state.first !== LEARNER) seed++;
  const deck = stackedDeck(wanted, (cards) => deal(seed, cards).state);
  return {
    game,
    setup: setupOf(seed),
    record: deal(seed, deck),
    lessons: carbonLessons(words),
    farewell,
  };
}
