import { translated } from '../../../language/translated';
import { lazyFields, type Box } from '../../kit/box';
import cover from './cover.svg?no-inline';

const english = {
  title: 'Power Grid',
  blurb:
    'Bid for power plants, buy their fuel before the price climbs, and wire up a country. The table does the sums.',
  credit:
    'An unofficial edition of Power Grid by Friedemann Friese (2F-Spiele and Rio Grande Games, 2004). The rules and the plants’ figures are the original edition’s. The map, the wording and all the art are our own.',
};

const chinese = {
  title: '電力公司',
  blurb: '競標電廠、趁漲價前買進燃料，把電網鋪遍全國。算帳的事，交給牌桌。',
  credit:
    'Friedemann Friese 設計的《Power Grid》（2F-Spiele 與 Rio Grande Games，2004）的非官方版本。規則與電廠數值依照原版；地圖、文字與所有美術則是我們的創作。',
};

export const box: Box = {
  ...translated(english, { 'zh-TW': chinese }),
  cover,
  minutes: 60,
  handless: true,
  drawsOrder: true,
  Fields: lazyFields(async () => (await import('./map/set-up/MapFields')).MapFields),
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./rules/help')).help,
  guide: async () => (await import('./guide/guide')).guide,
};
