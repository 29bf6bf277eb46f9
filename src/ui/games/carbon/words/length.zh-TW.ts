import type { Words } from './length';

export const length: Words = {
  title: '長度',
  full: { name: '完整遊戲', about: '依照原版規則。' },
  quick: { name: '快速遊戲', about: '我們的變體：電廠已蓋好，輪數較少。' },
  minutes: (minutes) => `：約 ${minutes} 分鐘`,
  estimated: '在這部裝置上玩完一局之前，時間只是估計。',
  measured: (games) => `時間依照這部裝置上最近 ${games} 局的步調計算。`,
  ownDeck: '這是內建牌組的時間，你的牌組可能不同。',
};
