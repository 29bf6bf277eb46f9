import { counted } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import type { Daily } from '../../../solo/daily';
import type { SoloResult, TowerResult } from '../../../storage/results';
import { solo as chinese } from './solo.zh-TW';

const SHORT_DAY = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});
const KINDS = { game: 'Daily game', tower: 'Daily tower' };

const english = {
  label: 'On your own',

  next: {
    start: 'Start here',
    guide: (game: string) => `A guided first game of ${game}`,
    play: 'Play next',
    today: { game: 'Today’s game', tower: 'Today’s tower' },
  },

  challenges: {
    title: 'Challenges',
    of: (title: string) => `Challenge: ${title}`,
    medals: (won: number, of: number) =>
      won === 0 ? `${of} medals to win` : `${won} of ${of} medals`,
  },

  daily: {
    titles: KINDS,
    of: ({ kind, day }: Daily) => `${KINDS[kind]}, ${SHORT_DAY.format(Date.parse(day))}`,
    fresh: { game: 'A new twist every day', tower: 'One minute, one try' },
    begun: 'Under way',
    result(result: SoloResult | TowerResult) {
      const help = result.helped ? ', with help' : '';
      if ('stacked' in result) return `Stacked ${result.stacked} of ${result.of}${help}`;
      const verb = { won: 'Won', shared: 'Shared the win', lost: 'Lost' }[result.outcome];
      return `${verb}, ${result.score} to ${result.bestRivalScore}${help}`;
    },
  },

  record: {
    title: 'Your record',
    summary: (wins: number, games: number) =>
      games === 0
        ? 'No games finished yet'
        : `${counted(wins, 'win')} in ${counted(games, 'game')}`,
  },

  stacking: {
    title: 'Free stacking',
    about: 'How high can you go?',
  },
};

export type Words = typeof english;
export const soloText = translated(english, { 'zh-TW': chinese });
