import { chance, listed } from '../../../../language/grammar.zh-TW';
import type { Phase, Purpose } from '../../../../rules/carbon/turn';
import { blocks, plant, SOURCES } from './cards.zh-TW';
import type { Words } from './table';
import type { Vocabulary } from './vocabulary';

function purposeOf(purpose: Purpose): string {
  switch (purpose.for) {
    case 'take':
      return '手牌過多時拿牌';
    case 'build':
      return `興建${plant(purpose.plant.source)}`;
    case 'activate':
      return `啟動${plant(purpose.source)}`;
    case 'audit':
      return '接受稽查';
    case 'opening':
      return '回合開始';
  }
}

const stackingFor = (
  { block, of, purpose }: Extract<Phase, { step: 'stacking' }>,
  words: Vocabulary,
) => `${of > 1 ? `第 ${block}/${of} 個` : '一個'}${words.block}（${purposeOf(purpose)}）`;

export const table: Words = {
  graphTitle: '各輪星數',
  cities: '城市',
  supply: '供應區',
  plants: ({ name }) => `${name}的電廠`,
  emptyHand: '沒有手牌',
  hiddenCard: '一張蓋著的牌',
  fullHand: (count, words) => `手牌過多：每拿一張疊 ${blocks(count, words)}`,
  handAtLimit: '你的手牌已滿',
  limitedHand: ({ name }, held, limit) => `${name}的手牌・${held}/${limit}`,
  owes: (count) => `回合開始時須棄 ${count} 張牌`,
  owesInBrief: (count) => `須棄 ${count} 張`,
  missesTurn: '暫停一回合',
  left: (count) => `剩 ${count} 張`,
  deck: '牌庫',
  deckOf: (count) => `牌庫 ${count} 張`,
  weather: (weather) => `天氣 ${weather}`,
  discards: '棄牌堆',
  cards: (count) => `${count} 張牌`,
  cityCount: (cities) => `${cities} 座城市`,
  stars: (stars) => `${stars} 顆星`,
  purpose: purposeOf,
  percent: chance,
  builtPlants: '電廠',
  run: '啟動',
  fuelledPlants: '花行動啟動',
  greenPlants: '每回合免費',
  ran: '已啟動',
  pays: '支付',
  audited: (count, words) => `遭到稽查：下回合要疊 ${blocks(count, words)}`,
  tabs: {
    names: { cities: '城市', supply: '供應區', plants: '電廠' },
    energy: (energy, least) => `${energy}${energy < least ? `/${least}` : ''} 點電力`,
    built: (count) => `已建 ${count} 座`,
    ready: '可啟動',
  },
  energy: {
    label: '本回合電力',
    captured: (count, words) => `碳捕捉：${blocks(count, words)}`,
    gasBonus: (energy) => `燃氣 +${energy}`,
    insured: '已投保',
    of: ({ name }) => `${name}的電力`,
    against: (energy, demands) => `${energy} 點電力，各城市的需求為 ${demands.join('、')}`,
  },
  cubes: {
    label: (left) => `剩 ${left} 個行動`,
    spaces: {
      take: '拿牌',
      play: '出牌',
      coal: SOURCES.coal,
      gas: SOURCES.gas,
      nuclear: SOURCES.nuclear,
      pass: '–',
    },
  },
  prompt: {
    act: ({ name }) => `輪到${name}：拿牌、出牌，或啟動電廠。`,
    actWithoutPlants: ({ name }) => `輪到${name}：從供應區拿一張牌，或打出一張手牌。`,
    pay: '選一張手牌來支付。',
    reward: '從供應區免費拿一張牌。',
    decline: '不用了',
    pass: '跳過',
    letDiscardsWait: { name: '延後棄牌', about: '每人等輪到自己時才棄' },
    stopDiscardsWaiting: { name: '不再延後', about: '每個人都立刻棄牌' },
    stack: (phase, words) => `請疊上${stackingFor(phase, words)}。`,
    found: ({ block }) => `開始疊塔：第一個${block}可以自己選位置。`,
    choosePlacing: ({ isYou, name }, phase, words) =>
      `${isYou ? '' : `${name}，`}請選擇位置，疊上${stackingFor(phase, words)}。`,
    assisted: ({ name }, phase, words) => `${name}的助手正在疊${stackingFor(phase, words)}。`,
    owedDiscard: '塔倒了，你還欠一張牌：請選一張手牌棄掉。',
    taxed: (count) => `你還欠 ${count} 張牌的稅：請選一張手牌棄掉。`,
    discard: '塔倒了：請選一張手牌棄掉。',
    cities: '選擇要供電的城市，然後結束回合。',
    waiting: ({ name }) => `輪到${name}。`,
    stacking: ({ name }, phase, words) => `${name}正在疊${stackingFor(phase, words)}。`,
    discarding: ({ name }) => `${name}必須棄一張牌。`,
    bump: (seat) =>
      seat
        ? `${seat.name}撞到了桌子，塔要是倒了就得負責。`
        : '桌子不知被什麼撞到，塔倒了也不怪任何人。',
    fallen: '倒塌了！',
    missing: ({ name }) => `${name}要暫停一回合。`,
    over: '遊戲結束。',
    round: (round, of) => `第 ${round}${of ? `/${of}` : ''} 輪`,
    quick: '快速遊戲（我們的變體）',
    lastRound: (turns) => (turns === 1 ? '最後一回合' : `最後一輪：剩 ${turns} 回合`),
    stalemate: (turns) => `再 ${turns} 回合就成僵局：請興建電廠或贏得城市`,
  },
  bump: '撞到桌子了！',
  caption: ({ name }, block, of, words) =>
    `${name}的${words.block}${of > 1 ? ` ${block}/${of}` : ''}`,
  panel: {
    label: '你的選擇',
    back: '返回',
    confirm: {
      take: '拿牌',
      build: '興建電廠',
      'play-event': '打出事件',
      activate: '啟動電廠',
      pay: '用它支付',
      decline: '不用了',
      pass: '確定跳過',
      discard: '棄牌',
      'claim-cities': '結束回合',
    },
    kinds: ({ fuel }) => ({
      plant: '電廠一旦建好，整局都是你的。',
      event: '事件從手牌打出，用完就棄掉。',
      resource: `${fuel}先留在手上，等啟動電廠時使用。`,
    }),
    plantToHand: '它會進入你的手牌，興建要再花一個行動。',
    howToRead: '長按任何一張牌即可閱讀。',
    action: (left) => (left > 1 ? `花 1 個行動（還有 ${left} 個）` : '你的最後一個行動'),
    noBlocks: ({ block }) => `你不必疊${block}`,
    blocks: (count, words) => `疊 ${blocks(count, words)}`,
    risk: (risk) => `倒塌風險 ${risk}`,
    insuredRisk: (risk) => `倒塌風險 ${risk}，已投保`,
    target: { city: '哪座城市？', rival: '哪位對手？', plant: '哪座電廠？' },
    previous: '上一個',
    next: '下一個',
    lowered: (from, to) => `需求 ${from} → ${to}`,
    holdings: (built, cities) => `電廠 ${built}・城市 ${cities}`,
    wouldStack: (count, words) => `要疊 ${blocks(count, words)}`,
    wouldDiscard: (count) => (count > 0 ? `要棄 ${count} 張牌` : '已經沒有牌可棄'),
    gasBonus: (energy) => `本回合的事件讓每座電廠多產生 ${energy} 點電力。`,
    runTitle: (source) => `啟動${plant(source)}`,
    plantsOf: (count, built) => `${count} 座（共 ${built} 座）`,
    fewer: '少一座電廠',
    more: '多一座電廠',
    gain: (energy) => `增加 ${energy} 點電力。`,
    newWeather: (least, most) => `天氣會改變：總共 ${least} 到 ${most} 點電力。`,
    reaches: (cities, stars) => `足以供應${listed(cities)}：${stars} 顆星。`,
    fallsShort: (short, city) => `離${city}還差 ${short} 點。`,
    payment(paid) {
      if (paid.length === 0) return '點選手牌來支付。';
      return `支付${paid.length === 1 ? paid[0] : `標記的 ${paid.length} 張牌`}，或改點其他手牌。`;
    },
    declineTitle: '放棄免費的牌？',
    passTitle: (actions) => `放棄剩下的 ${actions} 個行動？`,
    passEndsTurn: '你的回合結束，沒有贏得城市。',
    passToCities: '接著直接選擇要供電的城市。',
    claimTitle: (cities) => (cities.length === 0 ? '不供電給任何城市' : `供電給${listed(cities)}`),
    claim: (used, energy, stars) => `用掉 ${energy} 點電力中的 ${used} 點，獲得 ${stars} 顆星。`,
    claimHint: '點選城市可以更改。剩下的電力不會保留。',
    city: (demand, stars) =>
      `回合結束時有 ${demand} 點電力，就能贏得這座城市和它的 ${stars} 顆星。`,
    green: (built, energy) =>
      built === 0
        ? '尚未興建。建好之後不必花行動。'
        : `${built} 座電廠，本回合不花行動就產生 ${energy} 點電力。`,
    deck: (left, weather) =>
      `牌庫頂牌背的數字就是天氣：現在每座太陽能與風力電廠產生 ${weather} 點電力。還剩 ${left} 張牌。`,
    noDiscards: '上次洗牌後還沒有人棄牌。',
    notInDeck: '這副牌組沒有這種電廠。',
    wonCity: (stars) => `已供電，價值 ${stars} 顆星。`,
    noPlants: '還沒有電廠。',
    seat: (player, held, cities) => `${player}，有 ${held} 張手牌、${cities} 座城市。`,
    starsSoFar: (stars) => `目前有 ${stars} 顆星。`,
    hiddenStars: '星數要到遊戲結束才公開。',
  },
  score: {
    player: '玩家',
    cities: '城市',
    plants: '電廠',
    stars: '星數',
    summary: (rounds, collapses) => `共 ${rounds} 輪，倒塌 ${collapses} 次。`,
    stalemate: '依自訂規則結束：連續五輪沒有人贏得城市或興建電廠。',
  },
};
