import type { Words } from './faults';

export const faults: Words = {
  notAMap: '這不是地圖',
  regionTwice: '與另一個區域同名',
  cityTwice: '與另一座城市同名',
  spotTwice: '同一個位置已經有另一座城市',
  linkTwice: '這兩座城市重複連線',
  loop: '連線的兩端必須是不同的城市',
  noCity: (city, meant) => `沒有任何區域有城市 ${city}${meant ? `；你是指 ${meant} 嗎？` : ''}`,
  noGame: (seats, regions, cities, apart) =>
    `這張地圖無法開局：就算是 ${seats} 人，也需要 ${regions} 個全部相連、共有 ${cities} 座城市的區域${apart ? `，而且沒有連線能從 ${apart[0]} 通到 ${apart[1]}` : ''}`,
  notForSeats: (seats, regions, cities) =>
    `${seats} 人需要 ${regions} 個全部相連、共有 ${cities} 座城市的區域，這張地圖沒有這樣的組合`,
  splitMap: (from, to) => `沒有連線能從 ${from} 通到 ${to}，地圖不相連`,
};
