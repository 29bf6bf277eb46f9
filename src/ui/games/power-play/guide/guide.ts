import { powerPlay } from '../../../../games/power-play/game';
import { seatFor } from '../../../../match/seat';
import { PRESETS } from '../../../../physics/presets';
import type { PlayTypes } from '../../../../rules/power-play/types';
import type { Guide } from '../../../kit/guide';
import { playGuideText } from '../words/guide';
import { LESSONS } from './lessons';

/** A deal in which every lesson comes up and goes well. `scripts/find-guide-deal.ts` finds one. */
const SEED = 98_291;

export const guide: Guide<PlayTypes> = {
  game: powerPlay,
  setup: {
    game: 'power-play',
    seats: [seatFor('human'), seatFor('novice')],
    choices: { factions: ['linemen', 'magpies'] },
    preset: PRESETS.standard,
    seed: SEED,
  },
  lessons: LESSONS,
  farewell: playGuideText.farewell,
};
