import { listed } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import { guide as chinese } from './guide.zh-TW';

/** What the coach says in any game's guide. */
const english = {
  coach: 'Guide',
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,
  progressInBrief: (step: number, steps: number) => `${step}/${steps}`,
  goKey: 'G',
  goThere: 'Press G to go to it.',
  next: 'Next',
  skipStep: 'Skip step',
  skipAll: 'Skip the guide',
  stackForMe: 'Stack for me',
  stackMyself: 'Stack myself',

  farewell: {
    title: 'Ready to play',
    realGame: 'Play a real game',
    playOn: 'Play on here',
    repeat: 'Repeat the guide',
    whoStacks: 'Who stacks in the real game?',
    helpCanChange: 'You can change your mind during any game, under Pause.',
  },

  departure: {
    restart: 'Start the guide again?',
    leave: 'Leave the guide?',
    about: 'This practice game is not saved, so the guide will begin afresh.',
  },

  problem: 'The guide cannot be opened',
  unknown: (name: string, games: readonly string[]) =>
    `There is no guide to “${name}”. There are guides to ${listed(games)}.`,
};

export type Words = typeof english;
export const guideText = translated(english, { 'zh-TW': chinese });
