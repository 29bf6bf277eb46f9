import { powerOn } from '../../../games/power-on';
import { DECK } from '../../../rules/carbon/power-on/deck';
import { carbonGuideText } from '../../text/carbon-guide';
import { carbonGuide } from '../guide/carbon-guide';
import { edition } from './edition';

export const guide = carbonGuide({
  id: 'power-on',
  game: powerOn,
  realDeck: DECK,
  words: edition.words,
  farewell: carbonGuideText.farewells['power-on'],
});
