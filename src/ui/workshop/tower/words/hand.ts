import type { HandLevel } from '../../../../hands/hand';
import type { Skill } from '../../../../hands/skill';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { labHand as chinese } from './hand.zh-TW';
import { labText } from './lab';

const seconds = (time: number) => `${Math.abs(time).toFixed(2)}\u00a0s`;

/** Shorter than this, a habit of letting go early or late is not worth a mention. */
const ON_TIME = 0.02;

function releaseHabit({ reactionLag, anticipation }: Skill): string {
  const late = reactionLag * (1 - anticipation);
  if (Math.abs(late) < ON_TIME) return 'just as the block lands';
  return `${seconds(late)} ${late > 0 ? 'after' : 'before'} the block lands`;
}

const english = {
  about:
    'Find the setting that suits you, and a handicap that lets a child and an adult share one tower.',
  steps: (towers: number) => [
    `Stack up to ${counted(towers, 'practice tower')}, as well as you can.`,
    'The Lab measures your aim and timing, and copies them in a simulated hand.',
    'You take that hand to the table, for a preset and help that suit everyone.',
  ],
  start: 'Start practice',
  again: 'Practise again',

  practising: 'Practice',
  howTo: 'Aim at the middle, lower when the sway is calm, and let go as the block lands.',
  recorded: (blocks: number) => `${counted(blocks, 'block')} measured`,
  heights: (heights: readonly number[]) =>
    `Your towers so far: ${listed(heights.map(labText.height))}.`,
  more: (blocks: number) => `It takes at least ${counted(blocks, 'more block')} to measure a hand.`,
  enough: 'That is enough for a first measure. More blocks make it surer.',
  finish: 'Measure now',

  errors: {
    title: (blocks: number) => `Your hand, from ${counted(blocks, 'block')}`,
    like: {
      novice: 'Like a novice',
      regular: 'Like a regular',
      expert: 'Like an expert',
    } satisfies Record<HandLevel, string>,
    aimError: {
      name: 'Aim',
      say: ({ aimError }: Skill) =>
        `Usually within ${labText.percent(aimError)} of a block’s width of a good spot.`,
    },
    timingError: {
      name: 'Timing',
      say: ({ timingError }: Skill) =>
        `You usually land within ${seconds(timingError)} of the calmest moment.`,
    },
    releaseError: {
      name: 'Letting go',
      say: (skill: Skill) =>
        `You let go ${releaseHabit(skill)}, give or take ${seconds(skill.releaseError)}.`,
    },
  },

  whose: {
    name: 'Whose hand is this?',
    about: 'With a name, the hand is remembered as theirs, and their games go on teaching it.',
    button: 'Get a recommendation',
  },
};

export type Words = typeof english;
export const labHandText = translated(english, { 'zh-TW': chinese });
