import { difficulty } from '../../kit/words/difficulty.zh-TW';
import type { Words } from './workshop';

export const workshop: Words = {
  leave: '回到遊戲架',
  parts: {
    players: { tab: '玩家', title: '誰要玩？' },
    tower: { tab: '塔', title: difficulty.lab },
    deck: { tab: '牌組', title: '牌組編輯器' },
    games: { tab: '對局', title: '對局實驗室' },
  },
  failed: (cause) =>
    `背景工作停止了，這次執行沒有完成${cause ? `（${cause}）` : ''}。請再試一次，或重新載入頁面。`,
};
