import type { GridHint } from '../../../../games/power-grid/bots/hint';
import { listed } from '../../../../language/grammar.zh-TW';
import type { Fuel, Stock } from '../../../../rules/power-grid/fuel';
import type { Plant, PlantKind } from '../../../../rules/power-grid/plants';
import { gridMap } from './map.zh-TW';
import type { Words } from './table';

const GRID_FUELS = {
  coal: '煤',
  oil: '石油',
  hybrid: '煤或石油',
  garbage: '垃圾',
  uranium: '鈾',
  clean: '免燃料',
};

const gridTokens = (kind: PlantKind, count: number) => `${count} 份${GRID_FUELS[kind]}`;

function gridStock(stock: Stock): string {
  const held = (Object.entries(stock) as [Fuel, number][]).filter(([, count]) => count > 0);
  return held.map(([fuel, count]) => gridTokens(fuel, count)).join('、');
}

/** With `none` in place of an empty stock. */
const withStock = (verb: string, stock: Stock, none: string) =>
  gridStock(stock) ? `${verb} ${gridStock(stock)}` : none;

const gridWorks = ({ kind, burns, powers }: Plant) =>
  `${kind === 'clean' ? '不需燃料' : `燒 ${gridTokens(kind, burns)}`}，可供電 ${powers} 座城市`;

const gridLog: Words['log'] = (event, seats) => {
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

const gridRefusal: Words['refusal'] = (refused) => {
  switch (refused.reason) {
    case 'cannot-afford':
      return `這樣共要 ${refused.price} 元，你的錢不夠。`;
    case 'bid-too-low':
      return `至少要出 ${refused.least} 元。`;
    case 'sold-out':
      return `市場上沒有更多${GRID_FUELS[refused.fuel]}了。`;
    case 'no-plant-for':
      return `你沒有燒${GRID_FUELS[refused.fuel]}的電廠。`;
    default:
      return {
        'not-your-decision': '還沒輪到你。',
        'not-now': '這要等到另一個階段才能做。',
        'no-such-move': '規則裡沒有這個行動。',
        'not-on-sale': '這座電廠還不能買：只有編號最小的四座可以競標。',
        'must-buy-a-plant': '第一輪每個人都必須買一座電廠。',
        'must-open': '電廠是你選的，所以你必須先出價。',
        'not-your-plant': '這不是你的電廠。',
        'just-bought': '剛買的電廠不能拆除。',
        'no-room': '能放這種燃料的電廠已經放滿了：每座只能存放兩次發電的燃料。',
        'fuel-short': '你的燃料不夠。',
        'cannot-hold': '電廠只能燒自己存放的燃料，而其他燃料已占滿空間，放不下這種組合。',
        'not-in-play': '這座城市不在本局的區域內。',
        'already-connected': '這座城市已經在你的電網裡。',
        'city-full': '這座城市已滿：第幾時期，就只能容納幾家公司。',
      }[refused.reason];
  }
};

function gridAdvice({ move }: GridHint, cities: readonly string[]): string {
  switch (move.type) {
    case 'choose':
      return `選 ${move.plant} 號電廠`;
    case 'bid':
      return `出價 ${move.amount} 元`;
    case 'bid-up-to':
      return `最多出到 ${move.amount} 元`;
    case 'pass':
      return '放棄';
    case 'scrap':
      return `拆除 ${move.plant} 號電廠`;
    case 'dump':
      return `捨棄 ${gridTokens(move.fuel, 1)}`;
    case 'buy':
      return withStock('買', move.fuel, '不買燃料');
    case 'build':
      return `連接${listed(cities)}`;
    case 'stop-building':
      return '不擴建';
    case 'fire':
      return move.plants.length > 0 ? `啟動 ${move.plants.join('、')} 號電廠` : '不啟動電廠';
  }
}

const GRID_HINT_REASONS: Readonly<Record<GridHint['reason']['why'], string>> = {
  'adds-capacity': '你的電廠將足夠供應更多城市',
  'saves-fuel': '它的燃料成本比要換掉的電廠低',
  'best-buy': '看來它對你最划算',
  'nothing-worth-buying': '錢用在別處更划算',
  'no-plant-affordable': '現貨市場沒有你買得起的電廠',
  'worth-bidding': '這座電廠對你值這個價',
  'too-dear': '再貴就不值得了',
  'cannot-outbid': '你付不起更高的價錢',
  'weakest-plant': '少了它的損失最小',
  'cheaper-fuel': '它買回來應該不會比較貴',
  'fuels-plants': '剛好夠你需要的電廠發電',
  'stocks-up': '燒不完的可以留著，也讓對手少一些可買',
  'has-fuel': '每座電廠都已經能啟動',
  'no-fuel-to-be-had': '市場上沒有你放得下又買得起的燃料',
  'needs-no-fuel': '這一輪多買並不划算',
  'good-home': '那裡的線路便宜，也有發展空間',
  'powers-city': '你能供電給更多城市',
  'claims-city': '雖然還無法多供電，但能比對手先占位置',
  'ends-game': '這會讓本輪成為最後一輪',
  'nothing-affordable': '沒有你負擔得起又有空位的城市',
  'delays-end': '再多一座城市，遊戲就會太早結束',
  'scores-no-more': '多一座城市也無法供電，而平手時要比資金',
  'saves-money': '把錢留著比較好',
  'best-firing': '這樣最划算',
  'nothing-to-fire': '你目前無法供電',
};

export const grid: Words = {
  fuels: GRID_FUELS,
  tokens: gridTokens,
  money: (amount) => `${amount} 元`,
  plant: (plant) => `${plant.number} 號電廠：${gridWorks(plant)}`,
  log: gridLog,
  refusal: gridRefusal,
  progress: {
    round: (round) => `第 ${round} 輪`,
    step: (step) => `第 ${step} 時期`,
    phases: '階段',
    stages: { auction: '競標', buying: '燃料', building: '擴建', firing: '供電' },
    stepTwoAt: (stepTwo, end) => `${stepTwo} 城進入第 2 時期，${end} 城結束`,
    endsAt: (end) => `有人連接 ${end} 座城市時結束`,
    lastRound: '這是最後一輪',
  },
  tabs: { label: '圖板', names: { plants: '電廠', fuel: '燃料', map: '地圖', companies: '玩家' } },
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
    refill: '每輪補充',
    track: (fuel, count, price, refill) =>
      `${price === null ? `${GRID_FUELS[fuel]}已售完` : `${gridTokens(fuel, count)}，${price} 元起`}。每輪最多補充 ${refill} 份。`,
  },
  companies: {
    label: '各家公司，依玩家順位排列',
    of: ({ name }) => `${name}的公司`,
    place: (place) => `第 ${place} 順位`,
    noPlants: '還沒有電廠',
    cities: (count) => `已連接 ${count} 座城市`,
    capacity: (count) => `電廠可供 ${count} 座城市`,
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
    label: '你的選擇',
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
  hint: {
    ask: '提示',
    thinking: '高手正在精打細算…',
    failed: '暫時問不到高手，請再試一次。',
    given: (given, cities) =>
      `${gridAdvice(given, cities)}：${GRID_HINT_REASONS[given.reason.why]}。`,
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
