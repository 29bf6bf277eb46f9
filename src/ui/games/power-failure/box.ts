import { translated } from '../../../language/translated';
import { lazyFields, type Box } from '../../kit/box';
import cover from './cover.svg?no-inline';

const english = {
  title: 'Power Failure',
  blurb:
    'Build power plants and light up cities. Every puff of smoke is one more block on a tower that you all share, and you stack it by hand.',
  credit:
    'An unofficial edition of Power Failure by Tao-Tao Chen, Yen-Lin Chen, Yu-Xuan Su and An-Qi Zheng (Artana, 2021). The printed card list is not published, so the mix of plants and fuel, the cities, the weather values and the events other than Energy Saving Rewards are our own design, as is all the art.',
  choicesWait: {
    name: 'Discards wait',
    about: 'After a collapse, each player discards when their own turn comes.',
  },
};

const chinese = {
  title: 'Power Failure',
  blurb: '興建電廠，點亮城市。每冒一陣煙，大家共用的塔就多一個積木，而且得由你親手疊上去。',
  credit:
    '《Power Failure》的非官方版本，原作由 Tao-Tao Chen、Yen-Lin Chen、Yu-Xuan Su 與 An-Qi Zheng 設計（Artana，2021）。原作未公開卡牌清單，因此電廠與燃料的配比、城市、天氣數值、「節能獎勵」以外的事件，以及所有美術，都是我們自行設計的。',
  choicesWait: { name: '延後棄牌', about: '塔倒塌後，每位玩家等輪到自己時才棄牌。' },
};

export const box: Box = {
  ...translated(english, { 'zh-TW': chinese }),
  cover,
  minutes: 45,
  Fields: lazyFields(async () => (await import('../carbon/set-up/DeckFields')).DeckFields),
  LengthFields: lazyFields(
    async () => (await import('../carbon/set-up/LengthFields')).LengthFields,
  ),
  profiles: async () => (await import('../carbon/rivals/profiles')).profileOf,
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./help')).help,
  guide: async () => (await import('./guide')).guide,
};
