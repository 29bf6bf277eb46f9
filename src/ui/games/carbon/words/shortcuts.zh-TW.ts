import type { Words } from './shortcuts';

export const carbonShortcuts: Words = {
  table: {
    title: '牌桌上',
    shortcuts: [
      { keys: ['方向鍵'], does: '在卡牌之間移動' },
      { keys: ['Enter', '空白鍵'], does: '拿起卡牌，再按一次確認' },
      { keys: ['I'], does: '閱讀卡牌全文' },
      { keys: ['S'], does: '移到供應區' },
      { keys: ['C'], does: '移到城市' },
      { keys: ['P'], does: '移到你的電廠' },
      { keys: ['Y'], does: '移到你的手牌' },
      { keys: ['R'], does: '移到對手' },
    ],
  },
  tower: (shape) => ({
    title: '疊塔時',
    shortcuts: [
      { keys: ['方向鍵'], does: '瞄準，加按 Shift 移動較多' },
      { keys: ['空白鍵'], does: '按住下降，放開就鬆手' },
      { keys: ['Esc'], does: '把手再抬起來' },
      { keys: ['Q', 'E'], does: '旋轉' },
      ...(shape === 'hex' ? [{ keys: ['F'], does: '切換平放與直立' }] : []),
      { keys: ['A', 'D'], does: '環視塔的四周' },
    ],
  }),
};
