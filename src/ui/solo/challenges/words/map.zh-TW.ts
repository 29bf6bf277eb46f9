import type { Words } from './map';

export const map: Words = {
  leave: '回到遊戲架',
  count: (won, of) => `${won}/${of} 面獎牌`,
  board: '挑戰關卡，由易到難',
  stop: (number, title, kind, best) =>
    `第 ${number} 關：${title}。${kind}。${best ?? '尚無獎牌'}。`,
  skip: '可以照任何順序挑戰。',
  play: '開始',
  carryOn: '繼續',
};
