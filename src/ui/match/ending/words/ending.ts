import { listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { ending as chinese } from './ending.zh-TW';

const english = {
  title: 'Final score',
  youWin: 'You win!',
  winners: (names: readonly string[]) =>
    `${listed(names)} ${names.length === 1 ? 'wins!' : 'share the victory!'}`,
  skip: 'Skip',
  story: 'The story',
  scores: 'Scores',
  review: 'Review',
  rematch: 'Rematch',
  nextChallenge: (title: string) => `Next challenge: ${title}`,
  notRecorded: 'This result could not be added to your record: storage is full or blocked.',
  graph: {
    round: 'Round',
    line: (name: string, scores: readonly number[]) => `${name}: ${scores.join(', ')}.`,
  },
};

export type Words = typeof english;
export const endingText = translated(english, { 'zh-TW': chinese });
