import type { Words } from './hand-over';

export const handOver: Words = {
  title: (name) => `請交給${name}`,
  about: '其他人請別偷看。',
  take: (name) => `我是${name}`,
  reveal: (name) => `我是${name}，顯示我的手牌`,
  carryOn: (name) => `由${name}繼續`,
  overTo: (name) => `輪到${name}`,
};
