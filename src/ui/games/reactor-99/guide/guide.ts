import { reactor99 } from '../../../../games/reactor-99/game';
import type { ReactorTypes } from '../../../../rules/reactor-99/types';
import { guideSetup, type Guide } from '../../../kit/guide';
import { reactorRulesText } from '../words/rules';
import { LESSONS } from './lessons';

/** A deal in which the learner leads, holds each card that is taught, and wins the round. */
const SEED = 123_535;

export const guide: Guide<ReactorTypes> = {
  game: reactor99,
  setup: guideSetup('reactor-99', SEED),
  lessons: LESSONS,
  farewell: reactorRulesText.guide.farewell,
};
