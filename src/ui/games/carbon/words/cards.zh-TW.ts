import { listed, spaced } from '../../../../language/grammar.zh-TW';
import type {
  ActionCard,
  CityCard,
  EnergySource,
  FuelledSource,
  Price,
} from '../../../../rules/carbon/cards';
import { harmsRival, targetKindOf, type Effect } from '../../../../rules/carbon/effects';
import type { Terms } from '../../../../rules/carbon/terms';
import type { Words } from './cards';
import type { Vocabulary } from './vocabulary';

export const SOURCES = {
  coal: '燃煤',
  gas: '燃氣',
  nuclear: '核能',
  solar: '太陽能',
  wind: '風力',
  hydro: '水力',
};
export const FUELS = { coal: '煤炭', gas: '天然氣', nuclear: '核燃料' };

const CITIES = new Map([
  ['Thistle End', '薊花村'],
  ['Millwhistle', '磨坊鎮'],
  ['Gullhaven', '海鷗港'],
  ['Pippin Cross', '蘋果路口'],
  ['Snowcap Springs', '雪峰溫泉'],
  ['Lantern Bay', '燈籠灣'],
  ['Copper Gulch', '銅礦谷'],
  ['Old Quillford', '羽筆古城'],
  ['Railhead Junction', '鐵道樞紐'],
  ['Sevenbridges', '七橋市'],
  ['Port Meridian', '子午港'],
  ['Anvil Heights', '鐵砧高地'],
  ['Neon Sands', '霓虹沙城'],
  ['Crownspire', '皇冠塔城'],
  ['Grand Aurora', '極光之都'],
  ['Firefly Hollow', '螢火蟲谷'],
  ['Tea Terrace', '茶園梯田'],
  ['Oyster Wharf', '蚵仔碼頭'],
  ['Salt Pan Bay', '鹽田灣'],
  ['Coral Cape', '珊瑚岬'],
  ['Sulphur Springs', '硫磺溫泉'],
  ['Sky Lantern Falls', '天燈瀑布'],
  ['Mirror Lake', '明鏡湖'],
  ['Cloud Railway', '雲海鐵道'],
  ['Marble Gorge', '大理石峽谷'],
  ['Temple Square', '廟口廣場'],
  ['Night Market', '夜市'],
  ['Container Harbour', '貨櫃港'],
  ['Silicon Fields', '科學園區'],
  ['Bamboo Spire', '竹節高塔'],
]);

export const cityName = ({ name }: CityCard) => CITIES.get(name) ?? name;
export const plant = (source: EnergySource) => `${SOURCES[source]}電廠`;
export const plants = (source: EnergySource, count: number) => `${count} 座${plant(source)}`;
export const blocks = (count: number, { block }: Vocabulary) => `${count} 個${block}`;
export const quoted = (card: ActionCard, words: Vocabulary) => `「${cards.name(card, words)}」`;

function price(source: FuelledSource, { fuel, any }: Price, words: Vocabulary): string {
  const parts = [];
  if (fuel > 0) parts.push(words.fuelCards(source, fuel));
  if (any > 0) parts.push(`任意 ${any} 張牌`);
  return listed(parts) || '0 張牌';
}

function plantRules(source: EnergySource, terms: Terms, words: Vocabulary): string {
  if (source === 'solar' || source === 'wind') {
    const steady = terms.green[source];
    return `免費產生電力，點數等於牌庫頂牌背的數字${steady > 0 ? `加 ${steady}` : ''}。`;
  }
  if (source === 'hydro') return `不論天氣，免費產生 ${terms.green.hydro} 點電力。`;
  const run = terms.plants[source];
  const stack = run.blocks > 0 ? `，並疊 ${blocks(run.blocks, words)}` : '';
  return `棄掉${spaced(cards.prices(source, run, words))}${stack}，產生 ${run.energy} 點電力。`;
}

function effectRules({ kind, amount }: Effect, first: boolean, terms: Terms, words: Vocabulary) {
  switch (kind) {
    case 'lowerDemand':
      return `選一座城市，它本回合的需求減少 ${amount}。`;
    case 'rivalDiscards':
      return `對方下回合開始時要先棄 ${amount} 張牌。`;
    case 'rivalStacks':
      return `${first ? '對方下回合開始時要先' : '接著要'}疊 ${blocks(amount, words)}，每有一座燃煤電廠再多疊 1 個。`;
    case 'buyEnergy':
      return `對方每有一座電廠，你就獲得 1 點電力，最多 ${amount} 點。`;
    case 'freeBuild':
      return `直接興建供應區的一座電廠${terms.buildBlocks > 0 ? `，不必疊${words.block}` : ''}。`;
    case 'gainEnergy':
      return `你本回合獲得 ${amount} 點電力。`;
    case 'saveBlocks':
      return `本回合接下來啟動電廠時，合計最多少疊 ${blocks(amount, words)}。`;
    case 'boostGas':
      return `本回合接下來啟動的每座燃氣電廠，多產生 ${amount} 點電力。`;
    case 'insure':
      return `本回合接下來如果你弄倒了塔，${terms.culpritMissesTurn ? '不必暫停回合，並' : '就'}抽 ${amount} 張牌。`;
    case 'draw':
      if (!first) return `你立刻抽 ${amount} 張牌。`;
      return terms.handLimit === null
        ? `從牌庫抽 ${amount} 張牌。不論手牌多少，都不必疊${words.block}。`
        : `從牌庫抽 ${amount} 張牌，手牌滿 ${terms.handLimit} 張就停止。`;
    case 'rivalDraws':
      return `對方抽 ${amount} 張牌。`;
    case 'take':
      return `你可以從供應區拿 ${amount} 張牌。`;
  }
}

function eventRules(effects: readonly Effect[], terms: Terms, words: Vocabulary): string {
  const sentences = effects.map((effect, at) => effectRules(effect, at === 0, terms, words));
  const rival = `選一位${harmsRival(effects) ? '城市比你多的' : ''}對手。`;
  return (targetKindOf(effects) === 'rival' ? rival : '') + sentences.join('');
}

function usualName(card: ActionCard, words: Vocabulary): string {
  if (card.type === 'plant') return plant(card.source);
  return card.type === 'event' ? cards.events[card.picture] : words.fuels[card.fuel].name;
}

export const fuelWords = (fuel: 'gas' | 'nuclear') => ({
  name: FUELS[fuel],
  shortName: FUELS[fuel],
  inSentence: `「${FUELS[fuel]}」`,
  gist: '燃料',
  rules: `棄掉它來啟動${plant(fuel)}，或在支付時當作任意牌。這張牌不能打出。`,
});

export const cards: Words = {
  sources: SOURCES,
  events: {
    'saving-rewards': '節能獎勵',
    summit: '能源高峰會',
    'carbon-capture': '碳捕捉',
    'combined-cycle': '複循環',
    insurance: '保險',
    'windfall-tax': '暴利稅',
    'emissions-audit': '排放稽查',
    'power-purchase': '購電協議',
    'fast-track': '快速審查',
  },
  facts: {
    coal: [
      '我們用的煤，多半來自約三億年前的沼澤森林。',
      '發同樣多的電，燃煤排放的二氧化碳約是燃氣的兩倍。',
      '早在 1882 年，倫敦就有了公用的燃煤發電廠。',
    ],
    gas: [
      '天然氣本身沒有氣味。臭味是另外加的，好讓人察覺外洩。',
      '冷卻到 −162 °C，天然氣會變成液體，體積只剩六百分之一。',
      '有些燃氣渦輪機從冷機到滿載只要十分鐘。',
    ],
    nuclear: [
      '冷卻塔上方的白煙其實是小水滴，不是煙。',
      '約二十億年前，加彭的岩層裡曾有天然的核反應爐在運轉。',
      '1951 年，愛達荷州的一座反應爐發的電點亮了四顆燈泡。',
    ],
    solar: [
      '太陽能板在晴朗的冷天，比在大熱天更有效率。',
      '先鋒一號在 1958 年把太陽能電池帶上軌道，至今還在天上。',
      '照到地球的陽光，兩小時就夠全世界用一年。',
    ],
    wind: [
      '風速加倍，風的功率就變成八倍。',
      '任何風機最多都只能擷取風中約 59% 的能量。',
      '1887 年，詹姆斯・布萊斯用風機點亮了他在蘇格蘭的小屋。',
    ],
    hydro: [
      '有些電廠會把水抽回高處，儲存多餘的電力。',
      '大型水輪機能把水流約 90% 的能量轉成電力。',
      '英格蘭的克拉格塞德莊園在 1878 年就用水力點燈了。',
    ],
  },
  name: (card, words) => card.name ?? usualName(card, words),
  inSentence: quoted,
  shortName(card, words) {
    if (card.name) return card.name;
    if (card.type === 'plant') return SOURCES[card.source];
    if (card.type === 'resource') return words.fuels[card.fuel].shortName;
    return card.picture === 'summit' ? '高峰會' : cards.events[card.picture];
  },
  cityName,
  prices(source, { price: usual, substitute }, words) {
    if (!substitute) return price(source, usual, words);
    return (
      (usual.any === 0 && words.ownPrice?.(source, substitute)) ||
      `${price(source, usual, words)}（或${spaced(price(source, substitute, words))}）`
    );
  },
  rules(card, terms, words) {
    if (card.type === 'event') return eventRules(card.effects, terms, words);
    const kind = card.name ? `${usualName(card, words)}：` : '';
    if (card.type === 'resource') return kind + words.fuels[card.fuel].rules;
    return kind + plantRules(card.source, terms, words);
  },
  or: '或',
  eachTurn: '每回合',
  cityDeck: '城市',
  gist: { draw: '抽', rival: '對手', upTo: '最多', freeBuild: '免費興建', fall: '倒塌' },
  describe: (card, terms, words) =>
    `${cards.name(card, words)}。${cards.rules(card, terms, words)}`,
  describeCity: (city, demand = city.demand) =>
    `${cityName(city)}。需求 ${demand} 點電力${demand < city.demand ? `，原為 ${city.demand} 點` : ''}。價值 ${city.stars} 顆星。`,
  describeBack: (weather) => `牌庫。每座太陽能與風力電廠產生 ${weather} 點電力。`,
  describePlants: plants,
};
