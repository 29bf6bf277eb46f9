import { numeral } from '../../../language/grammar.zh-TW';
import type { Words } from './set-up';

export const setUp: Words = {
  seats: '玩家',
  name: (seat) => `玩家${numeral(seat)}的名字`,
  player: (seat) => `玩家${numeral(seat)}是`,
  remove: (seat) => `移除玩家${numeral(seat)}`,
  add: '新增玩家',
  guest: '訪客',
  aboutNames: '在這裡輸入的名字會連同勝場一起記住。訪客不會留下任何紀錄。',
  bots: {
    novice: '新手懂規則，但僅止於此。',
    learner: '學徒有計畫，但貪心，也會漏掉城市。',
    casual: '業餘玩家打得穩當，偶爾失誤。',
    regular: '熟手會善用每個回合。',
    expert: '高手會往後盤算，也會留意對手。',
  },
  bot: {
    style: (seat) => `玩家${numeral(seat)}的風格`,
    inTurn: '每局換一位對手',
    noStyle: '沒有風格',
    hand: (seat) => `玩家${numeral(seat)}的模擬手`,
    ownHand: '疊塔：依等級',
    hands: { novice: '疊塔：新手', regular: '疊塔：熟手', expert: '疊塔：高手' },
  },
  first: '誰先開始',
  byLot: '抽籤決定',
  openHands: { name: '公開手牌', about: '沒有遮幕，也沒有秘密：直接把螢幕傳下去。' },
  tower: '塔',
  gentler: '較簡單',
  harder: '較困難',
  start: '開始遊戲',
  inRoom: '各用各的裝置玩',
};
