import type { BotLevel } from '../../../games/bot';
import { counted, listed } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import type { Shape } from '../../../physics/block';
import type { Day } from '../../../solo/daily';
import type { SoloResult } from '../../../storage/results';
import { solo as chinese } from './solo.zh-TW';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
const SHORT_DAY = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});
const dayName = (day: Day) => DAY.format(Date.parse(day));

const english = {
  label: 'On your own',

  daily: {
    title: 'Daily challenge',
    day: dayName,
    of: (day: Day) => `Daily challenge, ${SHORT_DAY.format(Date.parse(day))}`,
    fresh: (game: string) => `${game}: one deal for all`,
    begun: (game: string) => `Continue your game of ${game}`,
    result({ outcome, score, bestRivalScore }: SoloResult) {
      const verb = { won: 'You won', shared: 'You shared the win', lost: 'You lost' }[outcome];
      return `${verb}, ${score} to ${bestRivalScore}`;
    },
  },

  record: {
    title: 'Your record',
    summary: (wins: number, games: number) =>
      games === 0
        ? 'No games finished yet'
        : `${counted(wins, 'win')} in ${counted(games, 'game')}`,
    none: 'Finish a game as the only person at the table, and its result is kept here.',
    totals: { games: 'Games finished', wins: 'Games won', streak: 'Daily streak' },
    columns: {
      opponents: 'Against',
      won: 'Won',
      shared: 'Shared',
      lost: 'Lost',
      best: 'Best score',
    },
    opponents: (levels: readonly BotLevel[]) =>
      listed(
        [...new Set(levels)].map((level) =>
          counted(levels.filter((other) => other === level).length, `${level} bot`),
        ),
      ),
    withHelp: (wins: number) => `${wins} with help`,
    ownPreset: (name: string) => `${name} (your own)`,
    dailies: 'Daily challenges',
  },

  stacking: {
    title: 'Free stacking',
    about: 'No cards: how high can you go?',
    leave: 'Back to the shelf',
    choose: 'Blocks and tower',
    aboutBests: 'Each tower keeps its own best. Presets that you save in the Tower Lab join them.',
    shapes: { hex: 'Hexagons', cube: 'Cubes' } satisfies Record<Shape, string>,
    chosen: (shape: string, preset: string) => `${shape} · ${preset}`,
    best: (height: number | undefined, shape: Shape) =>
      height === undefined
        ? 'No best yet'
        : `Best: ${counted(height, shape === 'hex' ? 'block' : 'cube')}`,
    newBest: 'A new best!',
    full: 'The whole box is standing!',
    newTower: 'New tower',
    notKept: 'Your best is not being saved: storage is full or blocked.',
  },
};

export type Words = typeof english;
export const soloText = translated(english, { 'zh-TW': chinese });
