import type { GameId } from '../../../../games/catalogue';
import type { Game } from '../../../../games/game';
import { openingRecord, optionsFor } from '../../../../match/engine/opening';
import { seatFor } from '../../../../match/seat';
import type { MatchSetup } from '../../../../match/setup';
import { PRESETS } from '../../../../physics/presets';
import type { Deck } from '../../../../rules/carbon/cards';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import { LEARNER, type Guide } from '../../../kit/guide';
import type { Vocabulary } from '../words/vocabulary';
import { carbonLessons } from './lessons';
import { practiceDeck } from './practice-deck';
import { stackedDeck } from './stacked-deck';

interface Taught {
  readonly id: GameId;
  readonly game: Game<CarbonTypes>;
  readonly realDeck: Deck;
  readonly words: Vocabulary;
  readonly farewell: string;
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
