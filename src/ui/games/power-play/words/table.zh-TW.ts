import { listed } from '../../../../language/grammar.zh-TW';
import type { NamedSeat } from '../../../kit/seats';
import type { Words } from './table';

function playAmounts(seats: readonly NamedSeat[], bySeat: readonly number[]): string {
  const held = seats.filter(({ seat }) => bySeat[seat]! > 0);
  return held.map(({ seat, name }) => `${name} ${bySeat[seat]}`).join('、') || '無';
}

export const play: Words = {
  players: {
    setUp: '準備',
    round: (round) => `第 ${round} 輪`,
    leads: ({ name }) => `由${name}開始`,
    goal: (points) => `${points} 分獲勝`,
    endsAfter: (round) => `自訂規則：第 ${round} 輪是最後一輪`,
    passed: '已跳過',
    points: (points, due) => `${points} 分${due > 0 ? `（+${due}）` : ''}`,
    hand: (cards) => `手牌 ${cards}`,
    deck: (cards) => `牌庫 ${cards}`,
    scrapheap: (cards) => `廢料 ${cards}`,
    describe: (name, faction, counts) => `${name}，${faction}：${counts.join('，')}。`,
  },
  location: {
    use: '使用',
    radiation: (level) => `輻射使每名幹員的戰力減 ${level}。`,
    influence: (seats, bySeat) => `影響力：${playAmounts(seats, bySeat)}。`,
    power: (seats, bySeat) => `戰力：${playAmounts(seats, bySeat)}。`,
    wouldScore: (seat) => `如果這一輪現在結束，${seat?.name ?? '沒有人'}會在這裡得分。`,
    scored: (seat) => `${seat?.name ?? '沒有人'}在這裡得分。`,
  },
  slot: {
    open: (location) => `${location}的空位`,
    piece: (name, seat, standing) =>
      `${seat ? `${seat.name}的` : '生物'}「${name}」：${standing}。`,
    power: (power) => `戰力 ${power}`,
    progress: (progress, goal) => `任務，進度 ${progress}／${goal}`,
    outcomes: {
      wins: { name: '勝', about: '你的攻擊會獲勝。' },
      'both-die': { name: '平', about: '雙方會同歸於盡。' },
      loses: { name: '敗', about: '你的攻擊會失敗。' },
    },
  },
  hand: { heap: '廢料堆裡的牌', empty: '沒有手牌' },
  prompt: {
    to: ({ isYou, name }, demand) => (isYou ? demand : `${name}：${demand}`),
    rule: (label, text) => `${label}：${text}`,
    faction: (faction, foothold) => `你率領${faction}，據點是${foothold}。`,
    mulligan: '要保留這手牌，還是重抽一次？',
    turn: '出牌、使用能力，或是跳過。',
    mustPass: '沒有牌可出，請跳過。',
    noPlace: '這張牌沒有格子可以放。',
    placeAgent: '選一個空位，或一個要攻擊的敵人。',
    placeQuest: '選一個空位，或一名要取代的己方幹員。',
    deploy: (card, location) => `把「${card}」部署到${location}？`,
    attack: (card, enemy) => `用「${card}」攻擊「${enemy}」？`,
    replace: (card, agent) => `用「${card}」取代「${agent}」？`,
    play: (card) => `打出「${card}」？`,
    useRule: '使用陣營能力？',
    useLocation: (location) => `使用${location}的能力？`,
    pass: '跳過這一輪剩下的回合？',
    choose: (option) => `選擇「${option}」？`,
    discard: (card) => `棄掉「${card}」？`,
    moveTo: (card) => `選擇「${card}」要去的地點。`,
    pick: {
      piece: '選一張場上的牌。',
      location: '選一個地點。',
      rival: '選一位對手。',
      scrap: '從廢料堆選一張牌。',
      hand: '選一張要棄掉的牌。',
    },
    respond: '要用奇招回應嗎？',
    noResponse: '你沒有可以回應的牌。',
    window: '等待回應……',
    choosesHand: ({ name }) => `${name}正在決定起手牌。`,
    waiting: ({ name }) => `${name}正在行動。`,
    over: '遊戲結束。',
  },
  forecast: {
    attack(attacker, defender, { attack, defence, outcome }) {
      const result = {
        wins: `「${attacker}」消滅「${defender}」`,
        'both-die': '同歸於盡',
        loses: `「${defender}」消滅「${attacker}」`,
      }[outcome];
      return `${attack} 對 ${defence}：${result}。`;
    },
    killed: (card) => `「${card}」會被消滅。`,
    retreated: (card) => `「${card}」會撤退。`,
    cancelled: (card) => `「${card}」會被取消。`,
    discarded: (card) => `「${card}」會被棄掉。`,
    randomLosses: (seats) => `${listed(seats.map(({ name }) => name))}會隨機失去一張手牌。`,
    quest: (progress, goal) =>
      progress >= goal ? '目標已經達成。' : `目標進度 ${progress}／${goal}。`,
    check(location, strongest, dominator) {
      if (strongest && strongest === dominator)
        return `${location}：${strongest.name}會獲得影響力並得分。`;
      return `${location}：${strongest ? `${strongest.name}會獲得影響力，但` : ''}${dominator?.name ?? '沒有人'}會得分。`;
    },
    pass: '手牌會保留，你仍然可以回應。',
  },
  actions: {
    back: '返回',
    rule: '陣營能力',
    orders: '指令',
    attack: '攻擊',
    discard: '棄牌',
    moves: {
      keep: '保留',
      mulligan: '全部重抽',
      deploy: '部署',
      'power-play': '打出',
      'use-rule': '使用',
      'use-location': '使用',
      pass: '跳過',
      decline: '不回應',
      choose: '選擇',
      'set-responses': '從現在起自動回應',
      order: '下達指令',
      proceed: '繼續',
    },
  },
  roundEnd: {
    label: '一輪結束',
    begins: (round) => `所有人都已跳過，第 ${round} 輪結束。`,
    steps: {
      encounter: {
        name: '遭遇',
        take: '翻開遭遇',
        about: '輪到荒野了。',
        nothing: '沒有遭遇牌可翻。',
      },
      effects: {
        name: '效果',
        take: '檢查任務',
        about: '任務給予獎勵，效果生效。',
        nothing: '沒有要結算的。',
      },
      influence: {
        name: '影響力',
        take: '地點計分',
        about: '戰力帶來影響力，影響力帶來分數。',
        nothing: '每個地點都平手。',
      },
      degradation: {
        name: '衰退',
        take: '檢查衰退',
        about: '沒有幹員看守的影響力會衰退。',
        nothing: '沒有人失去影響力。',
      },
      victor: { name: '勝負', take: '結束這一輪', about: '有人獲勝了嗎？', nothing: '還沒有。' },
    },
    completed: (quest) => `「${quest}」完成了。`,
    fired: (card) => `「${card}」生效了。`,
    checked(name, influence, points) {
      const gains = [influence && `影響力 +${influence}`, points && `得 ${points} 分`];
      return `${name}：${gains.filter(Boolean).join('，')}。`;
    },
    degraded: (name, locations) => `${name}：${listed(locations)}的影響力 −1。`,
  },
  orders: {
    title: '常備指令',
    offer: '自動回應會替你打出回應，遊戲就少停幾次。',
    whoResponds: '可以回應的時候',
    responses: { asked: '先問我', orders: '自動回應' },
    off: '只要你可能有牌可以回應，就會先問你，不會替你出牌。',
    about: (power) =>
      `你的回應會自動打出，每張牌只回應一次，所以遊戲不必停下來等你，也沒有人看得到這些指令。「關鍵時刻」是指事關戰力 ${power} 以上的幹員，或你的牌遭到回應時。`,
    held: '在你手上',
    names: { always: '一律打出', 'high-stakes': '關鍵時刻', never: '不要打出' },
  },
  reader: {
    power: '戰力',
    influence: '影響力',
    abilityTerms: '消耗行動，需要在此地有影響力。自訂規則：每輪一次。',
    adjacent: (locations) => `相鄰：${listed(locations)}。`,
    used: '這一輪已經用過。',
    holdings: (points, hand, deck, foothold) =>
      `${points} 分。手牌 ${hand} 張，牌庫 ${deck} 張。據點：${foothold}。`,
    shown: '已知在手上的牌',
    scrapheap: '廢料堆',
    none: '還沒有牌。',
    encounters: '遭遇',
    encountersLeft: (count) => `每輪結束時翻開一張。牌庫還有 ${count} 張。`,
    discards: '已棄掉的遭遇',
  },
  score: {
    graph: '各輪分數',
    player: '玩家',
    points: '分數',
    faction: '陣營',
    summary: (rounds) => `這場廢墟爭奪戰進行了 ${rounds} 輪。`,
    roundLimit: (rounds) => `自訂規則：${rounds} 輪結束，由分數最高的人獲勝。`,
  },
  setUp: { title: '陣營', byLot: '抽籤', of: (name) => `${name}的陣營` },
};
