import { CARDS } from '../../../../rules/last-one-standing/cards';
import { BLOCKS_LOST } from '../../../../rules/last-one-standing/turn';
import type { Words } from './rules';

export const rules: Words = {
  game: {
    title: '玩法',
    paragraphs: [
      '輪到你時，翻一張牌，照著牌疊積木。塔倒了，你就少一顆心，塔會重新疊好交給下一位。最後還有心的人獲勝。',
    ],
    points: [
      `有人出局之後，塔倒了只會少 ${BLOCKS_LOST} 層，所以很快就能分出勝負。`,
      '如果 24 個積木全都疊上去，遊戲就結束，心最多的人獲勝。',
      '這款遊戲是我們自行設計的，沒有實體版本。',
    ],
  },
  steps: { draw: '翻牌', stack: '疊積木', fall: '倒了就少一顆心' },
  stacking: {
    title: '疊積木',
    paragraphs: [
      '把積木移到塔的上方，按住大按鈕讓它下降，碰到塔就放開。按鈕出現綠框時開始下降，手晃得最少。',
      '小小孩可以用比較穩的手，或請模擬手代疊。在開局設定或「暫停」裡都能選擇輔助。',
    ],
  },
  otherForms: {
    title: '合作或獨自玩',
    points: [
      '合作時，大家共用所有的心。在心用完之前把塔疊到旗子的高度，所有人一起獲勝。',
      '獨自玩時沒有卡牌。不靠輔助疊出的每座塔，都可能成為你的最佳紀錄。',
    ],
  },

  chapters: { cards: '卡牌', blocks: '要疊什麼', hand: '要怎麼疊' },
  copies: (name, count) => `${name} ×${count}`,
  cards: {
    plain: '「一個積木」：只要難度允許，平放或直立都可以。',
    two: '「兩個積木」：一個接著一個疊。',
    upright: '「直立」：積木必須立著放。用方塊玩時沒有這張牌。',
    clock: `「限時」：開始移動 ${CARDS.clock.twist!.seconds} 秒後，手就會鬆開。有輔助時，時間會長一些。`,
    wind: '「起風」：手的晃動加倍。',
    calm: '「無風」：手完全不會晃。',
  },

  shortcuts: {
    title: '疊塔時',
    shortcuts: [
      { keys: ['Enter', '空白鍵'], does: '翻牌' },
      { keys: ['方向鍵'], does: '瞄準，加按 Shift 移動較多' },
      { keys: ['空白鍵'], does: '按住下降，放開就鬆手' },
      { keys: ['Esc'], does: '把手再抬起來，或收起提示' },
      { keys: ['Q', 'E'], does: '旋轉積木' },
      { keys: ['F'], does: '切換平放與直立' },
      { keys: ['A', 'D'], does: '環視塔的四周' },
    ],
  },

  setUp: {
    title: '玩法',
    form: '怎麼玩',
    forms: {
      several: { usual: '互相對戰', together: '一起合作' },
      one: { usual: '自由疊塔', together: '使用卡牌' },
    },
    blocks: '積木',
    lives: '幾顆心',
    usual: (lives) => `預設（${lives}）`,
    goal: '高度',
  },
};
