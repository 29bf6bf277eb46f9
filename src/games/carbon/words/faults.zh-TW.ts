import type { Words } from './faults';

export const faults: Words = {
  otherGame: (made, wanted) => `這副牌組是給 ${made} 用的，不是 ${wanted}`,
  noMarks: '這款遊戲只有城市會標記為四人專用',
  tooManyActions: (most, count) => `牌背總共最多 ${most} 個，而不是 ${count} 個`,
  tooFewActions: (seats, needed, count) =>
    `${seats} 人遊戲需要 ${needed} 張牌（每個牌背算一張），而不是 ${count} 張`,
  tooFewCities: (seats, needed, count) =>
    `${seats} 人遊戲需要 ${needed} 座城市，而不是 ${count} 座`,
  noPlants: (seats) => `${seats} 人遊戲裡沒有任何電廠`,
  noFuel: (seats, fuel, needed) =>
    `永遠無法啟動，因為 ${seats} 人遊戲裡的 ${fuel} 不到 ${needed} 張`,
  unlikePlants: (first) => `必須是 ${first}，和這種電廠前面的列一樣`,
  effectCount: (most, count) => `必須有 1 到 ${most} 個效果，而不是 ${count} 個`,
  twoTargets: '一張事件只能選一種對象：城市、對手或電廠',
  onlyAGift: '必須對打出它的玩家有好處',
  rowClogs: (seats, count, energy) =>
    `${seats} 人遊戲裡，一位玩家大約只能產生 ${energy} 點電力，卻有 ${count} 座城市的需求更高，它們可能占滿城市列，讓遊戲僵持不下`,
  outOfReach: (seats, demand, energy) =>
    `${demand} 永遠無法達成，因為 ${seats} 人遊戲裡所有電廠加起來只有 ${energy} 電力`,
};
