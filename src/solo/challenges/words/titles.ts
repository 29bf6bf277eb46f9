import { translated } from '../../../language/translated';
import type { ChallengeId } from '../order';
import { titles as chinese } from './titles.zh-TW';

const english: Record<ChallengeId, string> = {
  'plumb-line': 'Plumb Line',
  'between-breaths': 'Between Breaths',
  'leaning-tower': 'The Leaning Tower',
  'on-tiptoe': 'On Tiptoe',
  'diving-board': 'Diving Board',
  'jelly-table': 'Jelly Table',
  'against-the-clock': 'Against the Clock',
  'wasp-waist': 'Wasp Waist',
  'after-you': 'After You',
  'fair-wind': 'Fair Wind',
  'split-the-atom': 'Split the Atom',
  'short-cut': 'Short Cut',
  'clean-chimney': 'Clean Chimney',
  'twice-round': 'Twice Round',
  'borrowed-light': 'Borrowed Light',
  'small-print': 'Small Print',
  'loose-change': 'Loose Change',
  'twin-towns': 'Twin Towns',
  'hands-full': 'Hands Full',
  'one-short': 'One Short',
  'no-coal': 'No Coal',
  'soft-ground': 'Soft Ground',
  'wind-farm': 'Wind Farm',
  'coal-baron': 'Old King Coal',
  smog: 'Smog',
  'sudden-death': 'Sudden Death',
  'head-start': 'Head Start',
  'photo-finish': 'Photo Finish',
};

export type Words = typeof english;
export const challengeTitles = translated(english, { 'zh-TW': chinese });
