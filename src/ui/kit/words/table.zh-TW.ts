import type { Words } from './table';

export const table: Words = {
  seats: '玩家',
  boards: '區域',
  prompt: '現在要做什麼',
  hand: ({ name }) => `${name}的手牌`,
  movesNext: ({ name }) => `接下來輪到${name}。`,
  refused: '無法執行這個行動。',
  hint: { ask: '提示', thinking: '高手思考中……', failed: '聯絡不上高手，請再試一次。' },
};
