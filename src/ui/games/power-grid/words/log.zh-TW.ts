import { listed } from '../../../../language/grammar.zh-TW';
import { gridStock, withStock } from './amounts.zh-TW';
import type { Words } from './log';
import { gridMap } from './map.zh-TW';

export const log: Words = (event, seats) => {
  const who = (seat: number) => seats[seat]!.name;
  switch (event.type) {
    case 'round-started':
      return `第 ${event.round} 輪`;
    case 'order-set':
      return `玩家順位：${event.order.map(who).join('、')}。`;
    case 'phase-started':
      return {
        auction: '開始競標電廠。',
        buying: '開始購買燃料。',
        building: '開始擴建電網。',
        firing: '開始供電。',
      }[event.phase];
    case 'plant-chosen':
      return `${who(event.seat)}選了 ${event.plant} 號電廠。`;
    case 'bid-made':
      return `${who(event.seat)}出價 ${event.amount} 元。`;
    case 'bid-passed':
      return `${who(event.seat)}放棄出價。`;
    case 'auction-left':
      return `${who(event.seat)}這一輪不買電廠。`;
    case 'plant-bought':
      return `${who(event.seat)}以 ${event.paid} 元買下 ${event.plant} 號電廠。`;
    case 'plant-scrapped':
      return `${who(event.seat)}拆除了 ${event.plant} 號電廠。`;
    case 'fuel-dumped':
      return `${who(event.seat)}放不下 ${gridStock(event.fuel)}，只好捨棄。`;
    case 'plant-drawn':
      return `${event.plant} 號電廠進入市場。`;
    case 'plant-buried':
      return `${event.plant} 號電廠放到牌庫底。`;
    case 'plant-retired': {
      const why = {
        unsold: '沒有電廠售出',
        outgrown: '有人的城市數已達到它的編號',
        'new-step': '新的時期即將開始',
        lowest: '它的編號最小',
      }[event.why];
      return `${event.plant} 號電廠移出遊戲，因為${why}。`;
    }
    case 'step-three-drawn':
      return '抽到了「第 3 時期」卡。';
    case 'step-started':
      return `第 ${event.step} 時期開始：每座城市可容納 ${event.step} 家公司。`;
    case 'fuel-bought':
      return `${who(event.seat)}${withStock(`花 ${event.paid} 元買了`, event.fuel, '沒有買燃料')}。`;
    case 'city-connected':
      return `${who(event.seat)}花 ${event.paid} 元連接了${gridMap.place(event.name)}。`;
    case 'plants-fired':
      return `${who(event.seat)}${withStock('燒了', event.burnt, '沒燒燃料')}，供電 ${event.powered} 座城市，收入 ${event.income} 元。`;
    case 'fuel-refilled':
      return `市場${withStock('補充了', event.fuel, '沒有燃料可補')}。`;
    case 'game-over':
      return `${listed(event.winners.map(who))}供電 ${Math.max(...event.powered)} 座城市，贏得遊戲。`;
  }
};
