import { FORMATS, letter } from '../wording';
import type { Words } from './findings';

const greater =
  (claim: (subject: string) => string, unit: string): Words['greater']['turns'] =>
  ({ side, more, less, subject }) =>
    `在 ${letter(side)}，${claim(subject)}：${more}${unit}，另一邊是 ${less}${unit}。`;

const POINTS = ' 個百分點';

export const findings: Words = {
  differs: '確實不同的',
  doubtful: '可能是運氣的',
  formats: FORMATS,
  causes: { activate: '啟動電廠', build: '興建', take: '拿牌', event: '事件', bump: '撞桌' },
  eventEnergy: '事件',
  names: {
    turns: () => '每局回合數',
    collapses: () => '每局倒塌次數',
    'first-seat': () => '先手優勢',
    seat: (seat) => `${seat} 的勝率`,
    stalemates: () => '僵局',
    cause: (cause) => `${cause}造成的倒塌`,
    energy: (source) => `來自${source}的電力`,
    'card-use': (card) => `「${card}」的使用`,
    'card-edge': (card) => `「${card}」的勝率`,
  },
  greater: {
    turns: greater(() => '對局比較長', ' 回合'),
    collapses: greater(() => '每局倒塌比較多', ' 次'),
    'first-seat': greater(() => '先手的勝率比平均高出更多', POINTS),
    seat: greater((seat) => `${seat} 的勝率比平均高出更多`, POINTS),
    stalemates: greater(() => '僵局比較多', ''),
    cause: greater((cause) => `每局由${cause}造成的倒塌比較多`, ' 次'),
    energy: greater((source) => `來自${source}的電力比例較高`, ''),
    'card-use': greater((card) => `每局更常用到「${card}」`, ' 次'),
    'card-edge': greater((card) => `使用「${card}」的人勝率比平均高出更多`, POINTS),
  },
  more: (count) => `圖表裡還標出了另外 ${count} 項差異。`,
  onlyIn: (side, card, uses) => `只有 ${letter(side)} 有「${card}」，每局用到 ${uses} 次。`,
  nothing: '沒有任何數字的差距超出運氣所能解釋的範圍。小的差異需要更多對局才看得出來。',
  tooFew: (games) => `目前全部都可能。每邊至少要有 ${games} 局，且完成十分之一，才會下判斷。`,
  mayBeChance: (name, first, second) => `${name}：A 是 ${first}，B 是 ${second}。這可能只是運氣。`,
  leaning(named, all, tested, expected) {
    const rest = all > named.length ? `等 ${all} 項` : '';
    return `${named.join('、')}${rest}似乎有差距。但在 ${tested} 個數字中，光靠運氣就會有大約 ${expected} 個看起來如此。多玩幾局才能確定。`;
  },
};
