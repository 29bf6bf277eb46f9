import type { Words } from './box';

export const box: Words = {
  title: 'Power On!',
  blurb: '在方塊塔上為一座島供電。蓋電廠不用代價，但燃煤一次要疊四個，弄倒塔的人還得暫停一回合。',
  credit:
    '《Power On!》（2018）的非官方版本，原作出自台灣能源局的設計競賽。原作未公開卡牌清單，因此電廠與資源的配比、事件、城市、天氣數值、燃煤的發電量，以及所有美術，都是我們自行設計的。',
  choicesWait: { name: '延後棄牌', about: '塔倒塌後，每位玩家等輪到自己時才棄牌。' },
};
