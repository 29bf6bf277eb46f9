import { chance } from '../../../language/grammar.zh-TW';
import { inPoints, signedPoints } from '../../../solo/review/account';
import type { Words } from './review';

const odds = (share: number) => (share === 0 || share === 1 ? `${100 * share}%` : chance(share));

const DECIDED_BY = {
  choices: '抉擇，而不是運氣',
  tower: '疊塔的運氣',
  cards: '牌運',
};

export const review: Words = {
  title: '覆盤',
  working: '正在衡量每個決定……',
  meanwhile: '等待時可以先逐步重播。',
  failed: '無法完成覆盤。',
  retry: '再試一次',
  whose: '覆盤的對象',
  summary: '總結',
  chanceOfWinning: '勝率',
  thisTurn: '本回合',
  chance: odds,
  points: signedPoints,
  causes: { choices: '抉擇', tower: '塔運', cards: '牌運' },
  verdict: ({ name }, won, cause) => `${name}主要${won ? '贏' : '輸'}在${DECIDED_BY[cause]}。`,
  journey: ({ before, after }) =>
    `勝率從 ${odds(before)} 變成 ${odds(after)}。各因素的百分點（含所有人的抉擇）：`,
  turningPoint: '轉捩點：',
  turn: ({ turn, before, after }, { name }) =>
    `第 ${turn.round} 輪${name}的回合，從 ${odds(before)} 變成 ${odds(after)}`,
  mostly: {
    choices: '，主要是因為抉擇。',
    tower: '，主要是因為塔。',
    cards: '，主要是因為翻出的牌。',
  },
  gamble({ seat, fell, risk }) {
    if (seat === null) return '，當時塔因為撞桌而倒塌。';
    return `，當時風險 ${chance(risk)}，塔${fell ? '倒了' : '撐住了'}。`;
  },
  mistakes: ({ name }, count) =>
    count === 0
      ? `${name}沒有哪個決定的代價大到值得一提。`
      : '點開紅色數字，看代價最大的決定與更好的走法。',
  mistake: (rank, { round, loss }) =>
    `決定 ${rank + 1}：第 ${round} 輪，損失 ${inPoints(loss)} 個百分點`,
  cost: ({ round, chance: before, loss }) =>
    `第 ${round} 輪：${odds(before - loss)}，較好的走法有 ${odds(before)}`,
  branch: {
    title: '從這裡開始玩',
    about: '從這個局面另開一局，之後的牌序不變。原本那局保持原樣，新的一局不計入戰績、連勝或獎牌。',
    start: '開始',
  },
  replay: {
    title: '重播',
    step: '步數',
    position: (step, last) => `第 ${step} 步，共 ${last} 步`,
    stacked: (name) => `${name}把塔疊高了。`,
    back: '上一步',
    on: '下一步',
    previousMark: '上一個標記',
    nextMark: '下一個標記',
    play: '播放',
    stop: '停止',
    close: '回到得分',
  },
};
