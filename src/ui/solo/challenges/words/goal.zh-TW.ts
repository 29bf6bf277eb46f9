import { BLOCKS, percent } from '../../../../language/grammar.zh-TW';
import type { Words } from './goal';

const METALS = ['銅牌', '銀牌', '金牌'];

const terms: Words['terms'] = ([measure, target], shape) => {
  const blocks = `${target} 個${BLOCKS[shape]}`;
  switch (measure) {
    case 'stacked':
      return `疊上 ${blocks}`;
    case 'height':
      return `最後高度達 ${target.toFixed(1)} 個寬度`;
    case 'margin':
      return `最後餘裕達 ${percent(target)}`;
    case 'overhang':
      return `最後伸出 ${percent(target)}`;
    case 'rivalTopples':
      return '讓對手弄倒塔';
    case 'stars':
      return `贏得 ${target} 顆星`;
    case 'green':
      return `一回合產生 ${target} 點綠電`;
    case 'wins':
      return '贏得這局';
    case 'lead':
      return `領先 ${target} 顆星獲勝`;
    case 'blocks':
      return target === 0 ? `不疊任何${BLOCKS[shape]}` : `最多疊 ${blocks}`;
    case 'topples':
      return target === 0 ? '從未弄倒塔' : `最多弄倒 ${target} 次`;
    case 'rounds':
      return `在 ${target} 輪內達成`;
  }
};

export const goal: Words = {
  goal: '目標',
  challenges: '挑戰關卡',
  kinds: { stacking: '疊塔謎題', turn: '單回合謎題', game: '變化規則對局' },
  metals: METALS,
  terms,
  figure(measure, value) {
    if (measure === 'wins' || measure === 'rivalTopples') return null;
    if (measure === 'margin' || measure === 'overhang') return percent(value);
    return measure === 'height' ? value.toFixed(1) : String(value);
  },
  now: (shown) => `目前 ${shown}`,
  yours: (shown) => `你：${shown}`,
  states: { won: '已獲得', open: '尚未獲得', lost: '未達成' },
  idea: '訣竅',

  stack: (block, of, shape) => `請疊第 ${block}/${of} 個${BLOCKS[shape]}。`,
  rivalStacks: (name) => `${name}正在疊塔。`,
  fallen: '塔倒了。',
  assist: '幫我代疊',
  follow: '就這樣放',
  advice: {
    steady: '這一個放在能穩住塔的位置。',
    'keep-true': '塔很穩，這一個放在正中央就好。',
    'stay-flat': '這一個平放在穩定點上，直立的留到後面。',
    'stand-up': '這一個直立放在穩定點上。',
    'hold-back': '這一個放在正中央。現在往外放，上面的全都會跟著偏。',
    'step-out': '現在順著塔傾斜的方向，往外放約五分之一個寬度。',
    'set-trap': '這是你本回合的最後一個：讓塔難疊，但別讓它倒。',
  },

  result: '結果',
  verdict: (medals) => (medals === 0 ? '這次沒有獎牌' : `${METALS[medals - 1]}！`),
  newBest: '這是你目前最好的成績。',
  best: (medals) => `你最好的成績仍是${METALS[medals - 1]}。`,
  stars: (own, rivals) => `你 ${own} 顆星，對手 ${rivals} 顆星。`,
  fell: '塔倒了。',
  needs: (medal, what) => `想拿${METALS[medal]}：${what}。`,
  practice: '這局是副本，獎牌不列入計算。',
  notKept: '儲存空間已滿或遭到封鎖，關閉頁面後這些獎牌就會消失。',
  again: '再試一次',
  next: (title) => `下一關：${title}`,
  toMap: '地圖',
  scores: '分數與覆盤',
};
