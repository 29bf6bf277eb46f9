import { translated } from '../../../language/translated';
import type { Box } from '../../kit/box';
import cover from './cover.svg?no-inline';

const english = {
  title: 'Reactor 99',
  blurb:
    'A woodland crew runs a reactor that must never pass 99. Play a card, raise the meter, and leave the next creature no room.',
  credit:
    'An unofficial edition of a variant of the traditional card game Ninety-Nine, whose rulebook names no title or author. The cards are that rulebook’s. The name, the wording and all the art are our own.',
};

const chinese = {
  title: '反應爐 99',
  blurb: '森林裡的動物輪班顧著一座絕不能超過 99 的反應爐。出牌、推高讀數，讓下一位無牌可出。',
  credit:
    '傳統紙牌遊戲「九九」一種變體的非官方版本，其規則書未載明名稱與作者。卡牌出自該規則書；名稱、文字與所有美術則是我們的創作。',
};

export const box: Box = {
  ...translated(english, { 'zh-TW': chinese }),
  cover,
  minutes: 15,
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./help')).help,
  guide: async () => (await import('./guide/guide')).guide,
};
