import type { Words } from './box';

export const box: Words = {
  title: '反應爐 99',
  blurb: '森林裡的動物輪班顧著一座絕不能超過 99 的反應爐。出牌、推高讀數，讓下一位無牌可出。',
  credit:
    '傳統紙牌遊戲「九九」一種變體的非官方版本，其規則書未載明名稱與作者。卡牌出自該規則書；名稱、文字與所有美術則是我們的創作。',
};
