import { LEVELS } from '../../../language/grammar.zh-TW';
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
  game: '遊戲',
  deck: '牌組',
  quick: { name: '快速遊戲', about: '我們的變體' },
  hands: LEVELS,
  stop: '停止',
  badSeed: (largest) => `亂數種子必須是 0 到 ${largest} 的整數。相同的種子會得到相同的結果。`,
  method: {
    odds: '依機率時，每個積木都帶著那隻手的誤差落在當下的塔上，再由物理的近似模型抽出是否倒塌。它會考慮難度和輔助，而且快得多。',
    physics: '物理模擬時，每個積木都和實際遊戲一樣疊上去，花的時間多得多。',
    'physics-for-bumps': '這個難度有撞桌，只有物理模擬能判定，花的時間多得多。',
  },
  failed: (cause) =>
    `背景工作停止了，這次執行沒有完成${cause ? `（${cause}）` : ''}。請再試一次，或重新載入頁面。`,
};
