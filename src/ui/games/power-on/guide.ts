import { powerOn } from '../../../games/power-on/game';
import { DECK } from '../../../rules/power-on/deck';
import { carbonGuide } from '../carbon/guide/carbon-guide';
import { carbonGuideText } from '../carbon/words/guide';
import { edition } from './edition';

export const guide = carbonGuide({
  id: 'power-on',
  game: powerOn,
  realDeck: DECK,
  words: edition.words,
  farewell: carbonGuideText.farewells['power-on'],
});
