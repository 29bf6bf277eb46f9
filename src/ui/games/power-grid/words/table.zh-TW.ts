import { listed } from '../../../../language/grammar.zh-TW';
import type { Plant } from '../../../../rules/power-grid/plants';
import { GRID_FUELS, gridStock, gridTokens, withStock } from './amounts.zh-TW';
import type { Words } from './table';

const gridWorks = ({ kind, burns, powers }: Plant) =>
  `${kind === 'clean' ? '不需燃料' : `燒 ${gridTokens(kind, burns)}`}，可供電 ${powers} 座城市`;

export const grid: Words = {
  fuels: GRID_FUELS,
  plant: (plant) => `${plant.number} 號電廠：${gridWorks(plant)}`,
  progress: {
    round: (round) => `第 ${round} 輪`,
    step: (step) => `第 ${step} 時期`,
    phases: '階段',
    stages: { auction: '競標', buying: '燃料', building: '擴建', firing: '供電' },
    stepTwoAt: (stepTwo, end) => `${stepTwo} 城進入第 2 時期，${end} 城結束`,
    endsAt: (end) => `有人連接 ${end} 座城市時結束`,
    lastRound: '這是最後一輪',
  },
  tabs: { plants: '電廠', fuel: '燃料', map: '地圖', companies: '玩家' },
  market: {
    label: '電廠市場',
    onSale: '現貨市場',
    future: '未來市場',
    untilStepThree: (plants) => `距第 3 時期還有 ${plants} 張`,
    deck: (plants) => `牌庫還有 ${plants} 張`,
    picked: '已選',
    lot: '競標中',
    tooDear: '買不起',
  },
  fuelMarket: {
    label: '燃料市場',
    about: '下一份的價格',
    atPrice: (count, then) => `此價還有 ${count} 份${then ? `，之後 ${then} 元` : ''}`,
    soldOut: '已售完',
    left: (count) => `剩 ${count} 份`,
    refill: (count) => `每輪補 ${count}`,
  },
  companies: {
    label: '各家公司，依玩家順位排列',
    of: ({ name }) => `${name}的公司`,
    place: (place) => `第 ${place} 順位`,
    noPlants: '還沒有電廠',
    capacity: (count) => `可供 ${count} 城`,
    output: (capacity, powered, income) =>
      `電廠最多可供 ${capacity} 座城市。以現有的燃料與電網可供電 ${powered} 座，收入 ${income} 元。`,
    holds: (fuel, money) =>
      `${withStock('存有', fuel, '沒有燃料')}。${money === null ? '資金不公開' : `資金 ${money} 元`}。`,
    network: (names) => (names.length > 0 ? `已連接${listed(names)}。` : '還沒有連接任何城市。'),
  },
  standing: {
    bid: (amount) => `出價 ${amount}`,
    leads: (amount) => `領先 ${amount}`,
    passed: '放棄',
    paid: (amount) => `付 ${amount}`,
    satOut: '不買',
    built: (count) => `建 ${count} 城`,
    earned: (income) => `+${income}`,
    done: '完成',
  },
  income: {
    title: '收入',
    about: '公司每一輪的收入，依供電的城市數而定。',
    entry: (powered, income) => `${powered} 座城市：${income} 元`,
  },
  mat: {
    hold: '按住查看資金',
    left: (money) => (money < 0 ? `還差 ${-money}` : `付款後剩 ${money}`),
    running: '啟動',
    idle: '停機',
    scrap: '拆除',
    bought: '新購',
  },
  prompt: {
    to: ({ name }, task) => `輪到${name}：${task}`,
    chooseFirst: '選一座電廠來競標。這一輪每個人都要買一座。',
    choose: '選一座電廠來競標，或退出這一輪的競標。',
    chooseLast: '你是最後一位，電廠只要付底價。',
    open: (plant, least) => `為 ${plant} 號電廠起標，至少 ${least} 元。`,
    raise: (plant, least) => `為 ${plant} 號電廠出價 ${least} 元以上，或放棄。`,
    scrapping: '你的電廠多了一座，請拆除一座。',
    dumping: (count) => `電廠放不下所有的煤和石油，請捨棄 ${count} 份。`,
    buying: '為你的電廠購買燃料。',
    buildFirst: '在地圖上選你的第一座城市，想多選幾座也可以。',
    building: '在地圖上選擇要連接的城市。',
    firing: '啟動電廠，領取收入。',
    waiting: ({ name }, phase) =>
      `${name}正在${
        {
          choosing: '挑選電廠',
          bidding: '出價',
          scrapping: '拆除電廠',
          dumping: '捨棄燃料',
          buying: '購買燃料',
          building: '擴建電網',
          firing: '供電',
        }[phase]
      }。`,
    over: '遊戲結束。',
  },
  auction: {
    howToPick: '電廠的編號就是底價，房子裡的數字是它能供電的城市數。',
    about: (plant) => `${gridWorks(plant)}。`,
    noBid: '還沒有人出價。',
    best: ({ name }, amount, bidders) => `${name}以 ${amount} 元領先，還有 ${bidders} 人競標。`,
    capacity: (now, then) => `你的電廠現在可供 ${now} 座城市，買下後可供 ${then} 座。`,
    runningCost(price) {
      if (price === Infinity) return '市場燃料不足';
      return price > 0 ? `每次燃料 ${price} 元` : '發電不花錢';
    },
    lower: '少出 1 元',
    raise: (by) => `多出 ${by} 元`,
    maximum: '設為上限',
    yourMaximum: (amount) => `你的上限是 ${amount} 元。`,
    aboutMaximum: '每次自動加 1 元，直到上限。',
    open: (amount) => `${amount} 元起標`,
    bid: (amount) => `出價 ${amount} 元`,
    bidUpTo: (amount) => `最多出 ${amount} 元`,
    buy: (amount) => `以 ${amount} 元買下`,
    pass: '放棄',
    sitOut: '本輪不買',
  },
  scrapping: {
    howToPick: '選一座你的電廠。其他電廠放得下的話，它的燃料會移過去。',
    outlook: (capacity, lost, toDump) =>
      `剩下的電廠可供 ${capacity} 座城市。${gridStock(lost) && `你會失去 ${gridStock(lost)}。`}${toDump > 0 ? `還得自選捨棄 ${toDump} 份煤或石油。` : ''}`,
    scrap: (plant) => `拆除 ${plant} 號電廠`,
    dump: (fuel) => `捨棄 ${gridTokens(fuel, 1)}`,
  },
  basket: {
    less: (fuel) => `少買一份${GRID_FUELS[fuel]}`,
    more: (fuel) => `多買一份${GRID_FUELS[fuel]}`,
    enough: '買足發電所需',
    outlook: (output, capacity) =>
      output === capacity
        ? `每座電廠都能啟動，可供 ${capacity} 城。`
        : `燃料夠供 ${output} 城，電廠可供 ${capacity} 城。`,
    shortfall: (cause) =>
      'price' in cause
        ? `買足每座電廠的燃料要 ${cause.price} 元，你的錢不夠。`
        : `市場上的${GRID_FUELS[cause.fuel]}不夠讓每座電廠都啟動。`,
    final: '付款後不能復原。',
    buy: (price) => `支付 ${price} 元`,
    nothing: '不買燃料',
  },
  building: {
    howToPick: '每座城市都標著價格。從線路便宜的地方開始吧。',
    remove: (city, price) => `${city}，${price} 元：從計畫中移除`,
    outlook: (connected, powered, income) =>
      `共 ${connected} 座城市，可供電 ${powered} 座，收入 ${income} 元。`,
    ends: (connected, powered) => `共 ${connected} 座城市，遊戲將在本輪結束，你得 ${powered} 分。`,
    scores: (connected, powered) => `這是最後一輪。共 ${connected} 座城市，你得 ${powered} 分。`,
    overBudget: (short) => `這個計畫現在超出你的資金 ${short} 元。`,
    build: (count, price) => `花 ${price} 元連接 ${count} 座城市`,
    nothing: '不擴建',
  },
  firing: {
    outlook: (powered, connected, burnt) =>
      `${withStock('燒', burnt, '不燒燃料')}，供電給 ${connected} 座城市中的 ${powered} 座。點選電廠可切換啟動或停機。`,
    couldEarn: (income) => `你最多可以賺 ${income} 元。`,
    mix: (coal, oil) => `混合電廠燒 ${coal} 份煤和 ${oil} 份石油`,
    moreCoal: '改燒煤',
    moreOil: '改燒石油',
    fire: (powered, income) =>
      powered > 0 ? `供電 ${powered} 城，收入 ${income} 元` : `領取 ${income} 元`,
  },
  score: {
    graph: '各輪供電的城市數',
    company: '公司',
    powered: '供電城市',
    money: '資金',
    connected: '連接城市',
    summary: (rounds) => `本局共進行了 ${rounds} 輪。平手時先比資金，再比連接的城市數。`,
  },
};
