import { shell } from '../../../kit/words/shell.zh-TW';
import type { Words } from './record';

export const record: Words = {
  none: '以桌上唯一真人的身分玩完一局，結果就會記在這裡。',
  totals: { games: '完成局數', wins: '獲勝局數', streak: '連續挑戰天數' },
  columns: { opponents: '對手', won: '勝', shared: '並列', lost: '敗', best: '最高分' },
  opponents: (levels) =>
    [...new Set(levels)]
      .map(
        (level) => `${levels.filter((other) => other === level).length} 位${shell.players[level]}`,
      )
      .join('、'),
  withHelp: (wins) => `${wins} 局有協助`,
  ownPreset: (name) => `${name}（自訂）`,
  twisted: '每日變化規則',
  quick: '快速遊戲',
  calendar: '每日月曆',
};
