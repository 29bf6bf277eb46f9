import type { Words } from './box';

export const box: Words = {
  title: 'Power Failure',
  blurb: '興建電廠，點亮城市。每冒一陣煙，大家共用的塔就多一個積木，而且得由你親手疊上去。',
  credit:
    '《Power Failure》的非官方版本，原作由 Tao-Tao Chen、Yen-Lin Chen、Yu-Xuan Su 與 An-Qi Zheng 設計（Artana，2021）。原作未公開卡牌清單，因此電廠與燃料的配比、城市、天氣數值、「節能獎勵」以外的事件，以及所有美術，都是我們自行設計的。',
  choicesWait: { name: '延後棄牌', about: '塔倒塌後，每位玩家等輪到自己時才棄牌。' },
};
