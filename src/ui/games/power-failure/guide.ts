import { powerFailure } from '../../../games/power-failure/game';
import { DECK } from '../../../rules/power-failure/deck';
import { carbonGuide } from '../carbon/guide/carbon-guide';
import { carbonGuideText } from '../carbon/words/guide';
import { edition } from './edition';

export const guide = carbonGuide({
  id: 'power-failure',
  game: powerFailure,
  realDeck: DECK,
  words: edition.words,
  farewell: carbonGuideText.farewells['power-failure'],
});
