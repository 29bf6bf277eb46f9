import { powerFailure } from '../../../games/power-failure';
import { DECK } from '../../../rules/carbon/power-failure/deck';
import { carbonGuideText } from '../../text/carbon-guide';
import { carbonGuide } from '../guide/carbon-guide';
import { edition } from './edition';

export const guide = carbonGuide({
  id: 'power-failure',
  game: powerFailure,
  realDeck: DECK,
  words: edition.words,
  farewell: carbonGuideText.farewells['power-failure'],
});
