// What Dr Glow says.

import { translated } from '../../../../../language/translated';
import type { Lines } from '../remarks';

const english: Lines = {
  hello: ['Goggles on, everyone.', 'The glow is perfectly normal.'],
  ownFall: ['Hm. I forgot to carry the one.', 'A most instructive failure.', 'Gravity: confirmed.'],
  yourFall: [
    'As my model predicted.',
    'Fascinating. Do it again?',
    'Atoms never topple, you know.',
  ],
  ownCity: ['Critical mass! Hoo-hoo!', 'The experiment is a success.'],
  yourCity: ['An outlier, surely.', 'I must revise my figures.'],
  ownEscape: ['Within the margin of error.', 'Improbable, yet upright.'],
  yourEscape: ['That should not be standing.', 'May I study your hands?'],
  won: ['A glowing result. I shall publish at once.', 'Just as calculated, give or take a city.'],
  lost: ['One trial proves nothing. Again!', 'Remarkable. You have disproved me.'],
};

const chinese: Lines = {
  hello: ['各位，戴上護目鏡。', '會發光是完全正常的。'],
  ownFall: ['嗯，我忘了進位。', '很有啟發性的失敗。', '重力：驗證完畢。'],
  yourFall: ['正如我的模型所預測。', '有意思，能再做一次嗎？', '你知道嗎，原子不會倒。'],
  ownCity: ['達到臨界質量！咕咕！', '實驗成功了。'],
  yourCity: ['這一定是離群值。', '我得修正數據了。'],
  ownEscape: ['還在誤差範圍內。', '機率很低，但它站著。'],
  yourEscape: ['照理說它不該站著。', '可以讓我研究你的手嗎？'],
  won: ['成果閃閃發光，我要立刻發表。', '和計算的一樣，頂多差一座城市。'],
  lost: ['一次實驗不能證明什麼。再來！', '了不起，你推翻了我的理論。'],
};

export default translated(english, { 'zh-TW': chinese });
