import { translated } from '../../../language/translated';
import { lazyFields, type Box } from '../../kit/box';
import cover from './cover.svg?no-inline';

const english = {
  title: 'Power On!',
  blurb:
    'Power an island, on a tower of cubes. Plants are free to build, but coal stacks four at a time, and whoever topples the tower misses a turn.',
  credit:
    'An unofficial edition of Power On! (2018), which came from a design contest of Taiwan’s Bureau of Energy. Its card list is not published, so the mix of plants and resources, the events, the cities, the weather values and the output of coal are our own design, as is all the art.',
  choicesWait: {
    name: 'Discards wait',
    about: 'After a collapse, each player discards when their own turn comes.',
  },
};

const chinese = {
  title: 'Power On!',
  blurb: '在方塊塔上為一座島供電。蓋電廠不用代價，但燃煤一次要疊四個，弄倒塔的人還得暫停一回合。',
  credit:
    '《Power On!》（2018）的非官方版本，原作出自台灣能源局的設計競賽。原作未公開卡牌清單，因此電廠與資源的配比、事件、城市、天氣數值、燃煤的發電量，以及所有美術，都是我們自行設計的。',
  choicesWait: { name: '延後棄牌', about: '塔倒塌後，每位玩家等輪到自己時才棄牌。' },
};

export const box: Box = {
  ...translated(english, { 'zh-TW': chinese }),
  cover,
  minutes: 30,
  Fields: lazyFields(async () => (await import('../carbon/set-up/DeckFields')).DeckFields),
  LengthFields: lazyFields(
    async () => (await import('../carbon/set-up/LengthFields')).LengthFields,
  ),
  profiles: async () => (await import('../carbon/rivals/profiles')).profileOf,
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./help')).help,
  guide: async () => (await import('./guide')).guide,
};
