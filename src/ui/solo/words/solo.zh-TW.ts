import { DAY, NO_STORAGE, SHAPES, SHORT_DAY } from '../../../language/grammar.zh-TW';
import { shell } from '../../kit/words/shell.zh-TW';
import type { Words } from './solo';

export const solo: Words = {
  label: '單人遊玩',
  daily: {
    title: '每日挑戰',
    day: (day) => DAY.format(Date.parse(day)),
    of: (day) => `每日挑戰：${SHORT_DAY.format(Date.parse(day))}`,
    fresh: (game) => `${game}：人人同一副牌`,
    begun: (game) => `繼續你的《${game}》`,
    result: ({ outcome, score, bestRivalScore }) =>
      `你以 ${score} 比 ${bestRivalScore} ${{ won: '獲勝', shared: '並列第一', lost: '落敗' }[outcome]}`,
  },
  record: {
    title: '你的戰績',
    summary: (wins, games) => (games === 0 ? '還沒有玩完任何一局' : `${games} 局 ${wins} 勝`),
    none: '以桌上唯一真人的身分玩完一局，結果就會記在這裡。',
    totals: { games: '完成局數', wins: '獲勝局數', streak: '連續挑戰天數' },
    columns: { opponents: '對手', won: '勝', shared: '並列', lost: '敗', best: '最高分' },
    opponents: (levels) =>
      [...new Set(levels)]
        .map(
          (level) =>
            `${levels.filter((other) => other === level).length} 位${shell.players[level]}`,
        )
        .join('、'),
    withHelp: (wins) => `${wins} 局有協助`,
    ownPreset: (name) => `${name}（自訂）`,
    dailies: '每日挑戰',
  },
  stacking: {
    title: '自由疊塔',
    about: '不用卡牌，你能疊多高？',
    leave: '回到遊戲架',
    choose: '積木與難度',
    aboutBests: '每種難度各有自己的最佳紀錄。你在疊塔實驗室儲存的難度也會列在這裡。',
    shapes: SHAPES,
    chosen: (shape, preset) => `${shape}・${preset}`,
    best: (height) => (height === undefined ? '尚無紀錄' : `最佳：${height} 層`),
    newBest: '新紀錄！',
    full: '整盒都疊上去了！',
    newTower: '重新疊',
    notKept: `無法保存你的最佳紀錄：${NO_STORAGE}。`,
  },
};
