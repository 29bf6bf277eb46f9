import { NO_STORAGE, percent, seconds, SHAPES } from '../../../../language/grammar.zh-TW';
import type { Words } from './hand';
import { BAND_RANGE, height, lab } from './lab.zh-TW';

export const labHand: Words = {
  about: '找出適合你的難度，以及能讓小孩和大人同疊一座塔的輔助。',
  steps: (towers) => [
    `盡你所能，疊最多 ${towers} 座練習塔。`,
    '實驗室會測量你的準度和時機，做出一隻和你一樣的模擬手。',
    '這隻手會試遍每種難度，預測你能疊多高。',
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
  predicting: (towers) => `預測中：${lab.built(towers)}`,
  predict: '預測我的高度',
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
  advice: {
    heights: (shape) => `你用${SHAPES[shape]}可望疊到的高度`,
    either: '可以換一個難度',
    preset: (name) => `不用輔助時，「${name}」能讓你最接近規則書的 ${BAND_RANGE} 層。`,
    open: (name) => `開啟「${name}」`,
    or: '或維持「標準」，搭配這個程度的輔助',
    helped: (blocks, par) =>
      `這樣在「標準」難度下，你可望疊到 ${height(blocks)} 層，熟手則是 ${height(par)} 層。`,
    help: '它只讓你的手更穩、更慢、更靠近中央，適合和手更穩的玩家同疊一座塔。',
  },
  remember: {
    name: '這是誰的手？',
    button: '記住',
    stored: (name) => `記住了。之後每一局，${name}都會有這項輔助。`,
    refused: `無法記住：${NO_STORAGE}。你還是可以在設置遊戲時選擇這項輔助。`,
  },
};
