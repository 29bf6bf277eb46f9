import { powerOn } from '../../../games/power-on';
import { carbonGuideText } from '../../text/carbon-guide';
import { carbonGuide } from '../guide/carbon-guide';
import { edition } from './edition';

export const guide = carbonGuide({
  id: 'power-on',
  game: powerOn,
  words: edition.words,
  farewell: carbonGuideText.farewells['power-on'],
});
