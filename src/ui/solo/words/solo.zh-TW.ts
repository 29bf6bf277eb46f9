import { SHORT_DAY } from '../../../language/grammar.zh-TW';
import type { Words } from './solo';

const KINDS = { game: '每日一局', tower: '每日疊塔' };

export const solo: Words = {
  label: '單人遊玩',
  next: {
    start: '從這裡開始',
    guide: (game) => `《${game}》的教學局`,
    play: '接下來玩',
    today: { game: '今天的一局', tower: '今天的塔' },
  },
  challenges: {
    title: '挑戰',
    of: (title) => `挑戰：${title}`,
    medals: (won, of) => (won === 0 ? `共有 ${of} 面獎牌等你拿` : `獎牌 ${won}／${of} 面`),
  },
  daily: {
    titles: KINDS,
    of: ({ kind, day }) => `${KINDS[kind]}：${SHORT_DAY.format(Date.parse(day))}`,
    fresh: { game: '天天有新的變化規則', tower: '一分鐘，一次機會' },
    begun: '進行中',
    result(result) {
      const help = result.helped ? '（有協助）' : '';
      if ('stacked' in result) return `${result.of} 個中疊上 ${result.stacked} 個${help}`;
      const verb = { won: '獲勝', shared: '並列第一', lost: '落敗' }[result.outcome];
      return `以 ${result.score} 比 ${result.bestRivalScore} ${verb}${help}`;
    },
  },
  record: {
    title: '你的戰績',
    summary: (wins, games) => (games === 0 ? '還沒有玩完任何一局' : `${games} 局 ${wins} 勝`),
  },
  stacking: {
    title: '自由疊塔',
    about: '不用卡牌，你能疊多高？',
  },
};
