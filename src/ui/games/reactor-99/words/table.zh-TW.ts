import { listed } from '../../../../language/grammar.zh-TW';
import type { Card, CardKind } from '../../../../rules/reactor-99/cards';
import type { Words } from './table';

const load = (adds: number) => ({ name: `負載 ${adds}`, figure: `+${adds}`, gist: `加 ${adds}` });

const REACTOR_CARDS: Words['cards'] = {
  four: load(4),
  five: load(5),
  six: load(6),
  seven: load(7),
  eight: load(8),
  nine: load(9),
  ten: load(10),
  spark: { name: '火花', figure: '+1/11', gist: '自選加 1 或 11' },
  overclock: { name: '超頻', figure: '+7', gist: '可以再出一張牌' },
  vent: { name: '排放蒸氣', figure: '−10', gist: '減 10' },
  reset: { name: '全面重置', figure: '=0', gist: '讀數歸 0' },
  redline: { name: '衝上紅線', figure: '=99', gist: '讀數變成 99' },
  buck: { name: '踢皮球', figure: '+0', gist: '下一位要出兩張' },
  reverse: { name: '極性反轉', figure: '+0', gist: '出牌方向反轉' },
  coffee: { name: '喝杯咖啡', figure: '+0', gist: '什麼都不變' },
};

const WAYS = { left: '順時針', right: '逆時針' };
const REACTOR_MOVES = { stop: '結束回合', overload: '亮出手牌', gather: '繼續' };

const asPlayed = (kind: CardKind, value?: number) =>
  `「${REACTOR_CARDS[kind].name}」${value === undefined ? '' : `（當作 ${value}）`}`;
const reactorCards = (held: readonly Card[]) => listed(held.map(({ kind }) => asPlayed(kind)));

export const reactor: Words = {
  cards: REACTOR_CARDS,
  cardLabel: (kind) => `${REACTOR_CARDS[kind].name}：${REACTOR_CARDS[kind].gist}`,
  log(event, seats) {
    const who = (seat: number) => seats[seat]!.name;
    switch (event.type) {
      case 'round-began':
        return `第 ${event.round} 輪發牌完畢，讀數為 0。`;
      case 'cards-drawn':
        return `${who(event.seat)}抽了${event.cards ? reactorCards(event.cards) : ` ${event.count} 張牌`}。`;
      case 'draw-pile-emptied':
        return '牌庫抽完了。';
      case 'turn-began':
        return `輪到${who(event.seat)}${event.owed > 1 ? '，要出兩張牌' : ''}`;
      case 'seat-skipped':
        return `${who(event.seat)}已經沒有手牌。`;
      case 'card-played': {
        const { card, from, to } = event;
        return `${who(event.seat)}打出${asPlayed(card.kind, card.kind === 'spark' ? to - from : undefined)}：${to}。`;
      }
      case 'direction-changed':
        return `出牌方向改為${WAYS[event.direction]}。`;
      case 'extra-declined':
        return `${who(event.seat)}沒有多出一張牌。`;
      case 'overloaded': {
        const lost =
          event.tokens > 0 ? `一枚火花標記，還剩 ${event.tokens} 枚` : '最後一枚火花標記，出局了';
        return `爐心熔毀！讀數 ${event.meter} 時，${who(event.seat)}手上只有${reactorCards(event.shown)}，失去${lost}。`;
      }
      case 'round-washed':
        return '所有的牌都出完了也沒有熔毀，沒有人失去標記。';
      case 'game-over':
        return `${who(event.winner)}撐到了最後。`;
    }
  },
  round: (round) => `第 ${round} 輪`,
  gauge: {
    label: '反應爐負載',
    reading: (meter, limit) => `${meter}，上限 ${limit}`,
    room: (room) => (room === 0 ? '滿了！' : `還能加 ${room}`),
    direction: (direction) => `${WAYS[direction]}出牌`,
    meltdown: '爐心熔毀！',
    wash: '平安下班',
  },
  piles: {
    draw: (count) => `牌庫：${count} 張牌`,
    discards: (top) => `棄牌堆：${top ? REACTOR_CARDS[top].name : '沒有牌'}`,
  },
  crew: {
    label: '值班人員',
    tokens: (count) => `${count} 枚火花標記`,
    tokensInBrief: (count) => `${count} 枚標記`,
    playing: '出牌中',
    owesTwo: '出兩張',
    next: '下一位',
    out: '出局',
    held: (count) => `${count} 張牌`,
    played: (played) => `剛才打出${reactorCards(played)}`,
  },
  hand: {
    hidden: '一張蓋著的牌',
    sparkValue: (value) => `+${value}`,
    play: (kind, value, total, fits) =>
      `${asPlayed(kind, value)}：${fits ? `變成 ${total}` : `${total} 太高了`}`,
  },
  prompt: {
    play: '輪到你：請出一張牌。',
    playTwo: '皮球踢到你這裡了：請出兩張牌。',
    playSecond: '請出第二張牌。',
    extra: '再出一張牌，或結束回合。',
    noExtra: '沒有別的牌能出，請結束回合。',
    stuck: '沒有牌能出，反應爐要爆了！',
    waiting: ({ name }) => `${name}正在出牌。`,
    watching: ({ name }) => `${name}正在出牌。你已出局，可以按暫停調快電腦的速度。`,
    overloaded({ isYou, name }, left) {
      if (isYou) return left > 0 ? '你失去一枚火花標記。' : '那是你最後一枚火花標記。';
      return `${name}手上是這些牌，${left > 0 ? '失去一枚火花標記' : '出局了'}。`;
    },
    wash: '牌都出完了，沒有人失去標記。',
    won: ({ name }) => `${name}撐到了最後。`,
  },
  moves: { ...REACTOR_MOVES, nextRound: '下一輪', finish: '查看結果' },
  refusal: (refused) =>
    refused.reason === 'over-limit'
      ? `這樣會變成 ${refused.total}，讀數不能超過 99。`
      : {
          'game-over': '遊戲已經結束。',
          'not-your-turn': '還沒輪到你。',
          'round-over': '這一輪已經結束。',
          'round-not-over': '這一輪還沒結束。',
          'not-in-hand': '那張牌不在你手上。',
          'no-such-value': '只有「火花」可以選擇數值：1 或 11。',
          'card-owed': '你必須出一張牌。',
          'card-fits': '你有牌能出，就必須出牌。',
          'nothing-owed': '多的那張可以不出，直接結束回合即可。',
        }[refused.reason],
  hint({ move, reason }, hand) {
    const order =
      move.type === 'play'
        ? `打出${asPlayed(hand.find(({ id }) => id === move.card)!.kind, move.value)}`
        : REACTOR_MOVES[move.type];
    const because = {
      'only-move': '你只能這麼做',
      'no-way-out': '不管先出哪一張，第二張都出不了',
      'saves-second': '之後你的第二張牌還出得了',
      'sheds-number': '趁還出得了，先把數字牌脫手',
      'sheds-two': '它可以順便帶走第二張牌',
      squeezes: '之後下一位玩家的數字牌多半出不了',
      burdens: '下一位玩家得找出兩張能出的牌',
      'makes-room': '替你自己的數字牌騰出空間',
      'holds-on': '你沒有能出的數字牌，而這是你最捨得用的安全牌',
      'plays-out-well': '高手把這一輪推演到底，沒有明顯更好的出法',
      'keeps-cards': '這些牌之後還用得到',
    }[reason.why];
    return `${order}：${because}。`;
  },
  score: {
    graph: '各輪的火花標記',
    outIn: (round) => `第 ${round} 輪出局`,
    summary: (rounds, turns) => `這個班共進行了 ${rounds} 輪、${turns} 個回合。`,
  },
};
