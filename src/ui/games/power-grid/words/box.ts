import { translated } from '../../../../language/translated';
import { box as chinese } from './box.zh-TW';

const english = {
  title: 'Power Grid',
  blurb:
    'Bid for power plants, buy their fuel before the price climbs, and wire up a country. The table does the sums.',
  credit:
    'An unofficial edition of Power Grid by Friedemann Friese (2F-Spiele and Rio Grande Games, 2004). The rules and the plants’ figures are the original edition’s. The map, the wording and all the art are our own.',
};

export type Words = typeof english;
export const boxText = translated(english, { 'zh-TW': chinese });
