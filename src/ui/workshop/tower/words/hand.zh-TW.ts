import { percent, seconds } from '../../../../language/grammar.zh-TW';
import type { Words } from './hand';
import { height } from './lab.zh-TW';

export const labHand: Words = {
  about: '找出適合你的難度，以及能讓小孩和大人同疊一座塔的輔助。',
  steps: (towers) => [
    `盡你所能，疊最多 ${towers} 座練習塔。`,
    '實驗室會測量你的準度和時機，做出一隻和你一樣的模擬手。',
    '帶著這隻手上桌，找出適合大家的難度和輔助。',
  ],
  start: '開始練習',
  again: '再練習一次',
  practising: '練習',
  howTo: '瞄準正中央，等晃動平穩時下降，積木一碰到就放手。',
  recorded: (count) => `已測量 ${count} 個積木`,
  heights: (heights) => `你目前各座塔的層數：${heights.map(height).join('、')}。`,
  more: (count) => `至少要再疊 ${count} 個積木才能測量。`,
  enough: '已經足夠初步測量了。疊得越多，結果越準。',
  finish: '立即測量',
  errors: {
    title: (count) => `你的手（根據 ${count} 個積木）`,
    like: { novice: '像新手', regular: '像熟手', expert: '像高手' },
    aimError: {
      name: '準度',
      say: ({ aimError }) => `和理想位置的差距，通常在積木寬的 ${percent(aimError)} 以內。`,
    },
    timingError: {
      name: '時機',
      say: ({ timingError }) => `落下時和最平穩的一刻，通常相差不到 ${seconds(timingError)}。`,
    },
    releaseError: {
      name: '放手',
      say({ reactionLag, anticipation, releaseError }) {
        const late = reactionLag * (1 - anticipation);
        const when =
          Math.abs(late) < 0.02 ? '的當下' : `${late > 0 ? '之後' : '之前'} ${seconds(late)}`;
        return `你在積木碰到塔${when}放手，誤差約 ${seconds(releaseError)}。`;
      },
    },
  },
  whose: {
    name: '這是誰的手？',
    about: '填上名字，就會記住這是誰的手，之後的對局也會繼續修正它。',
    button: '取得建議',
  },
};
