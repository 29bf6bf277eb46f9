import { NO_STORAGE, WHEN } from '../../../../language/grammar.zh-TW';
import type { Words } from './decks';

export const decks: Words = {
  title: '牌組',
  builtIn: '內建',
  unnamed: '未命名的牌組',
  about: '有實體遊戲嗎？可以在牌組編輯器或匯出的試算表裡填入真正的卡牌。',
  openEditor: '開啟牌組編輯器',
  edit: '編輯選取的牌組',
  template: (game) => `我的 ${game} 牌組`,
  details: ({ actions, cities }, addedAt) =>
    `${actions.length} 張牌、${cities.length} 座城市。加入於 ${WHEN.format(addedAt)}`,
  damaged: '損毀的牌組',
  import: '匯入牌組',
  notKept: `現在可以用這副牌組來玩，但無法保存：${NO_STORAGE}。`,
  notDeleted: '無法刪除牌組：儲存空間遭到封鎖。',
};
