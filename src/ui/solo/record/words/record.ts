import type { BotLevel } from '../../../../games/bot';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { record as chinese } from './record.zh-TW';

const english = {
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
  twisted: 'With a daily twist',
  quick: 'Quick game',
  calendar: 'Calendar of dailies',
};

export type Words = typeof english;
export const recordText = translated(english, { 'zh-TW': chinese });
