import { powerPlay } from '../../../../games/power-play/game';
import type { PlayTypes } from '../../../../rules/power-play/types';
import { guideSetup, type Guide } from '../../../kit/guide';
import { playGuideText } from '../words/guide';
import { LESSONS } from './lessons';

/** A deal in which every lesson comes up and goes well. `scripts/find-guide-deal.ts` finds one. */
const SEED = 98_291;

export const guide: Guide<PlayTypes> = {
  game: powerPlay,
  setup: { ...guideSetup('power-play', SEED), choices: { factions: ['linemen', 'magpies'] } },
  lessons: LESSONS,
  farewell: playGuideText.farewell,
};
