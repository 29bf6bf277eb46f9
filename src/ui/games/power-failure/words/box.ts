import { translated } from '../../../../language/translated';
import { box as chinese } from './box.zh-TW';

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

export type Words = typeof english;
export const boxText = translated(english, { 'zh-TW': chinese });
