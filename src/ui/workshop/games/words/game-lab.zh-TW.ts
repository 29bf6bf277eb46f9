import { LEVELS } from '../../../../language/grammar.zh-TW';
import { isolated } from '../../../kit/isolated';
import { difficulty } from '../../../kit/words/difficulty.zh-TW';
import { groupSeats, letter } from '../wording';
import type { Words } from './game-lab';

const BOTS = { ...LEVELS, learner: '學徒', casual: '業餘' };

const stopped = (played: number, planned: number) => `玩了 ${planned} 局中的 ${played} 局後停止。`;

export const gameLab: Words = {
  letter,
  key: (side, title) => `${letter(side)}：${title}`,
  from: (games) => `根據每邊 ${games} 局`,
  results: '結果',
  start: '開始比較',
  progress: (played, planned) => `${played}/${planned} 局`,
  standing: {
    idle: () => '看看牌組、難度或輔助會如何改變整局遊戲。',
    running: () => '',
    done: (played) => `完成：共 ${played} 局。`,
    cancelled: stopped,
    failed: stopped,
  },
  stale: '結果已過時：設置改過了。',
  steps: [
    '選擇兩種設置。只讓它們差一件事，就知道差異從何而來。',
    '電腦會用每種設置玩完整的對局，圖表隨之填滿。',
    '看看哪些確實不同，哪些可能只是運氣。',
  ],
  setUp: {
    label: '兩種設置',
    title: (side) => `設置 ${letter(side)}`,
    players: '人數',
    seats: '座位',
    seat: (place) => `座位 ${place + 1}`,
    seating: (seats) =>
      groupSeats(seats)
        .map(({ seat: { player, person, hand, help, headStart }, count, ownHand }) => {
          const who = person ? isolated(person.name) : `${count} 位${BOTS[player]}`;
          const extras = [
            ...(ownHand ? [`疊塔像${LEVELS[hand]}`] : []),
            ...(help === 'none' ? [] : [difficulty.handicaps[help]]),
            ...(headStart > 0 ? [`先得 ${headStart} 座電廠`] : []),
          ];
          return extras.length > 0 ? `${who}（${extras.join('，')}）` : who;
        })
        .join('、'),
    bot: '出牌像',
    bots: { ...BOTS, expert: '高手（較慢）' },
    hand: '疊塔像',
    help: '輔助',
    headStart: '起步優勢',
    plants: (plants) => (plants === 0 ? '無' : `${plants} 座綠能電廠`),
    copy: '讓 B 和 A 相同',
    method: '方法',
    methodGist: (games, tower) => `各 ${games} 局，${tower === 'odds' ? '依機率' : '物理模擬'}`,
    games: '各玩幾局',
    tower: '倒塌取決於',
    towers: { odds: '機率', physics: '物理模擬' },
    seed: (side) => `${letter(side)} 的亂數種子`,
    deckCalled: (name) => `牌組「${name}」`,
    length: { quick: '快速遊戲', full: '完整遊戲' },
    traits: (traits) => traits.join('・'),
  },
  charts: {
    bars: {
      length: { title: '長度', about: '所有玩家的回合總數' },
      collapses: { title: '倒塌', about: '每局的次數，以及倒塌的原因' },
      firstSeat: { title: '先手優勢', about: '起始玩家的勝率，比平均高出幾個百分點' },
      seats: { title: '誰獲勝', about: '勝率比平均高出幾個百分點。起始玩家由抽籤決定' },
      stalemates: { title: '僵局', about: '因為誰都沒有進展而結束的對局' },
      energy: { title: '電力', about: '各來源占總發電量的比例' },
      use: { title: '卡牌的使用', about: '每局興建、燒掉或打出的次數' },
      edge: {
        title: '卡牌與勝利',
        about: '使用者的勝率，比平均高出幾個百分點。用來追趕的牌再好，分數也會偏低',
      },
    },
    rows: {
      turns: '每局回合數',
      collapses: '所有倒塌',
      'first-seat': '起始玩家',
      stalemates: '占所有對局',
    },
    spreads: {
      turns: { title: '各回合數的局數' },
      collapses: { title: '各倒塌次數的局數' },
    },
    describeSpread: (title, ranges) =>
      `${title}。${ranges.map(([least, most], side) => `${letter(side)}：${least} 到 ${most}。`).join('')}`,
    verdicts: { differs: '確實不同', leans: '可能是運氣' },
    missing: '–',
    interval: (low, high) => `（${low} 到 ${high}）`,
    intervals: { name: '顯示信賴區間', about: '每個數字的 95% 信賴區間。' },
    bots: '這些是電腦的對局，真人的玩法可能不同。',
  },
};
