import { listed, NO_STORAGE } from '../../../../language/grammar.zh-TW';
import type { Words } from './ending';

export const ending: Words = {
  title: '最終得分',
  youWin: '你贏了！',
  winners: (names) => `${listed(names)}${names.length === 1 ? '獲勝！' : '共享勝利！'}`,
  skip: '略過',
  story: '本局故事',
  scores: '分數',
  review: '覆盤',
  rematch: '再來一局',
  nextChallenge: (title) => `下一個挑戰：${title}`,
  notRecorded: `無法把這次結果記入戰績：${NO_STORAGE}。`,
  graph: { round: '輪', line: (name, scores) => `${name}：${scores.join('、')}。` },
};
