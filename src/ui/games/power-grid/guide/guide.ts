import { powerGrid } from '../../../../games/power-grid/game';
import type { GridTypes } from '../../../../rules/power-grid/types';
import { guideSetup, type Guide } from '../../../kit/guide';
import { gridRulesText } from '../words/rules';
import { LESSONS } from './lessons';

/** A deal in which the learner is the first to pick a plant, on the regions with the cheapest links. */
const SEED = 2;

export const guide: Guide<GridTypes> = {
  game: powerGrid,
  setup: guideSetup('power-grid', SEED),
  lessons: LESSONS,
  farewell: gridRulesText.guide.farewell,
};
