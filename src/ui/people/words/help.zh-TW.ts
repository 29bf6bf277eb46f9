import { numeral } from '../../../language/grammar.zh-TW';
import type { Words } from './help';

export const help: Words = {
  title: '疊塔輔助',
  about: '讓手更穩，或請助手代疊。',
  aboutBoth: '或開局讓牌：先蓋好綠能電廠。',
  of: (seat) => `玩家${numeral(seat)}的輔助`,
  ownHand: '自己疊',
  assisted: '你選擺法，由助手代疊',
  hands: { novice: '代疊：新手', regular: '代疊：熟手', expert: '代疊：高手' },
  headStart: '開局讓牌',
  headStartOf: (seat) => `玩家${numeral(seat)}的開局讓牌`,
  headStarts: ['不讓牌', '1 座綠能電廠', '2 座綠能電廠', '3 座綠能電廠'],
};
