import type { HandLevel } from '../../../hands/hand';
import { translated } from '../../../language/translated';
import { help as chinese } from './help.zh-TW';

const english = {
  title: 'Help with stacking',
  about: 'A steadier hand, or one that stacks for you.',
  aboutBoth: 'Or a head start: green plants, ready built.',
  of: (seat: number) => `Help for player ${seat + 1}`,
  ownHand: 'You stack',
  assisted: 'You choose the face, and a hand stacks',
  hands: {
    novice: 'Assisted: novice hand',
    regular: 'Assisted: regular hand',
    expert: 'Assisted: expert hand',
  } satisfies Record<HandLevel, string>,
  headStart: 'Head start in cards',
  headStartOf: (seat: number) => `Head start for player ${seat + 1}`,
  /** By level. */
  headStarts: ['No head start', '1 green plant', '2 green plants', '3 green plants'],
};

export type Words = typeof english;
export const helpText = translated(english, { 'zh-TW': chinese });
