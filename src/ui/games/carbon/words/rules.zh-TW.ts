import { SUPPLY_SIZE } from '../../../../rules/carbon/piles';
import { CARBON_BLOCKS } from '../../../../rules/carbon/terms';
import { blocks } from './cards.zh-TW';
import type { Words } from './rules';
import { table } from './table.zh-TW';

export const ENERGY_LOST = '本回合的電力全部作廢，綠電也一樣，已支付的牌不會退還。';

export const carbonRules: Words = {
  chapters: {
    goal: '遊戲概念',
    turn: '你的回合',
    cards: '卡牌',
    tower: '塔',
    rulings: '裁定',
    variants: '快速遊戲',
    reference: '速查',
  },
  goal: {
    title: '發電，贏得城市',
    paragraphs: [
      '你經營一家電力公司。興建電廠、啟動電廠，在一個回合內滿足城市的需求，就能贏得它的星星。',
      '遊戲結束時，星星最多的人獲勝。',
    ],
  },
  catch: ({ block }) => ({
    title: '小心碳排',
    paragraphs: [
      `燃煤和燃氣發電很快，但排出的碳要由你親手把${block}一個一個疊到大家共用的塔上。`,
      '塔一倒，全桌都要付出代價。',
    ],
  }),
  setUp: '遊戲設置',
  firstPlayer: '起始玩家由抽籤決定，也可以在設置遊戲時指定。',
  end: '遊戲結束',
  turn: ({ mayPass }) => ({
    title: '三個行動，然後供電',
    paragraphs: [
      '每個行動可以是拿牌、出牌或啟動。順序不限，也可以重複。接著結算電力，贏得供應得起的城市。',
      mayPass ? '三個行動不必用完：按「跳過」就放棄剩下的行動。' : '三個行動都必須用完。',
    ],
  }),
  take: ({ fullHand, handLimit }, words) => ({
    title: '拿牌',
    paragraphs: [
      `從供應區選一張正面朝上的牌。供應區要等你的回合結束，才會補回 ${SUPPLY_SIZE} 張。`,
      fullHand
        ? `手牌沒有上限，但手上已有 ${fullHand.from} 張以上時，每拿一張就要疊 ${blocks(fullHand.blocks, words)}。`
        : `手上有 ${handLimit} 張牌時，就不能再拿。`,
    ],
  }),
  play: ({ buildBlocks }, words) => ({
    title: '出牌',
    paragraphs: [
      `興建手上的一座電廠，${buildBlocks > 0 ? `並疊 ${blocks(buildBlocks, words)}` : '不需任何費用'}。這座電廠整局都是你的。`,
      '或是打出一張事件，執行它的效果。',
    ],
  }),
  run: ({ onceATurn }, { block }) => ({
    title: '啟動電廠',
    paragraphs: [
      `選擇燃煤、燃氣或核能，啟動你任意數量的該種電廠。每啟動一座，就棄掉它所需的牌，並疊上它的${block}。`,
      `${onceATurn === 'type' ? '每種' : '每座'}電廠每回合只能啟動一次。`,
    ],
  }),
  green: ({ green: { solar, wind, hydro } }) => ({
    title: '接著加上綠電',
    paragraphs: [
      `綠能電廠不花行動，也不用燃料。水力產生 ${hydro} 點電力；太陽能與風力則看天氣，也就是牌庫頂那張牌背面的數字。`,
      ...(solar + wind > 0 ? [`在這副牌組裡，太陽能再加 ${solar} 點，風力再加 ${wind} 點。`] : []),
    ],
  }),
  cities: {
    title: '然後贏得城市',
    paragraphs: [
      '把電力分配給城市列中的任意幾座城市，只要足以滿足需求的總和即可。剩下的電力不會保留。之後補上新的城市。',
    ],
  },
  plants: { title: '電廠', paragraphs: ['大數字是電廠產生的電力，下方是啟動一次所需的牌與碳排。'] },
  events: {
    title: '事件',
    paragraphs: [
      '以下是內建牌組的事件。每張花一個行動打出，效果只有一次。',
      '原作沒有公開牌表，所以除了《Power Failure》的「節能獎勵」，事件都是我們自己設計的。',
    ],
  },
  ownEvents: {
    title: '事件',
    paragraphs: ['以下是你這副牌組的事件。每張花一個行動打出，效果依序發生，只有一次。'],
  },
  stacking: ({ block }) => ({
    title: `怎麼疊${block}`,
    points: [
      '用滑鼠、手指拖曳或方向鍵瞄準。',
      '按住滑鼠鍵、「按住下降」或空白鍵，碰到塔時放開。',
      '塔越高，手晃得越厲害，但不時會穩下來。等指示盤上的圓點進入綠區，再開始下降。',
    ],
  }),
  collapse: { title: '倒塌', paragraphs: ['如果你把塔弄倒了：'] },
  fallen: ({ block }) =>
    `塔可以滑動、傾斜、搖晃。但只要有任何${block}掉下來，即使是你正在放的那個，就算倒塌。`,
  tower: '補充說明',
  towerRulings: ({ block }) => [
    `每個${block}都要疊在最上面那個之上，放好就不能再動。`,
    `如果 ${CARBON_BLOCKS} 個${block}全都疊上去了，就拿下最上面的 ${CARBON_BLOCKS / 2} 個，繼續遊戲。`,
  ],
  help: '任何玩家都可以在「疊塔輔助」裡讓手更穩，或請助手代疊。',
  rulings: {
    title: '我們的裁定',
    paragraphs: ['原版規則沒有說明的地方，我們這樣處理。'],
    rulings: [
      '電廠在興建的當回合就能啟動，新的綠能電廠也會立刻發電。',
      '天氣在你最後一個行動之後、補充供應區之前判定。沒有牌庫時，天氣為 0。',
      '牌庫用完時，把棄牌堆洗成新的牌庫。如果連棄牌都沒有，供應區就不補滿。',
      '「任意牌」可以是電廠、事件或資源。每座電廠可以用不同的方式支付。',
      '供應得起的城市，你也可以不拿。選完之前不會補上新的城市。',
      '需要指定城市、對手或電廠的事件，沒有目標就不能打出。',
      '被課稅的玩家在下一次真正進行的回合開始時，先自己選牌棄掉才能行動。欠的牌不會多過手牌。',
      '同一回合打出兩張相同的事件，效果會累加。',
      '自訂牌組的事件可以稽查對手，以打出時對手的燃煤電廠數計算。對方在下一次真正進行的回合開始時先疊，塔若倒了，就算他弄倒的。',
      '倒塌後、下一個回合開始前，必須棄牌的玩家各自選一張棄掉。共用一個螢幕時，下一位行動的玩家最後選。沒有手牌就不必棄。',
      '沒有任何合法行動時，你會失去剩下的行動。',
    ],
  },
  houseRules: {
    title: '自訂規則',
    paragraphs: ['原版遊戲沒有這些規則。'],
    houseRules: [
      '連續整整 5 輪沒有人贏得城市或興建電廠，遊戲就結束並計分。前一輪會先提出警告。',
      '預設關閉：倒塌造成的棄牌可以等輪到各自的回合再進行，省去傳遞螢幕。倒塌後可以按「延後棄牌」，之後棄牌時可以按「不再延後」。',
    ],
  },
  quick: ({ buildBlocks }, words) => ({
    title: '快速遊戲',
    paragraphs: ['這是我們的變體，原版遊戲沒有。請在開局設定中選擇。'],
    points: [
      '每個人一開始就有一座蓋好的燃煤電廠。起始玩家以外的人，另有一座燃氣電廠。',
      '只使用最小的幾座城市：兩人 7 座、三人 8 座、四人 10 座，由小到大發出。',
      ...(buildBlocks === 0 ? [`每個回合開始時，先疊 ${blocks(1, words)}。`] : []),
      '如果城市沒有先發完，遊戲在第 5 輪後結束；四人遊戲則是第 4 輪。',
      '如果自訂牌組的這些電廠不夠分，就改用另一種。',
    ],
  }),
  headStart: {
    title: '開局讓牌',
    paragraphs: [
      '這也是我們加的。不論哪種長度，都可以在開局設定中給某個人 1、2 或 3 座蓋好的綠能電廠，每回合免費發電。',
    ],
  },
  reference: {
    facts: ({ fullHand, handLimit, buildBlocks, onceATurn }, words) => [
      {
        name: '拿牌',
        fact: fullHand
          ? `從供應區拿一張。手上有 ${fullHand.from} 張以上時，要疊 ${blocks(fullHand.blocks, words)}。`
          : `從供應區拿一張，手牌上限 ${handLimit} 張。`,
      },
      {
        name: '出牌',
        fact:
          buildBlocks > 0
            ? `打出事件，或疊 ${blocks(buildBlocks, words)}來興建電廠。`
            : '打出事件或興建電廠，不需費用。',
      },
      {
        name: '啟動',
        fact: `任意數量的同種電廠。${onceATurn === 'type' ? '每種' : '每座'}每回合一次。`,
      },
      { name: '行動之後', fact: '加上綠電，贏得城市。剩下的電力不保留。' },
    ],
    columns: ({ block }) => ['電廠', '棄牌', block, '電力'],
    legend: ({ block, fuels }) => ({
      anyCard: '任意牌',
      gas: fuels.gas.name,
      nuclear: fuels.nuclear.name,
      block: `要疊的${block}`,
      energy: '電力',
      star: '星星',
    }),
    free: '免費，也不花行動',
    byWeather: '看天氣',
  },
  captions: {
    energy: (energy) => `${energy} 點電力`,
    stars: table.stars,
    blocks: table.panel.blocks,
    weather: table.weather,
    inHand: '手牌',
    built: '已興建',
    paid: '棄牌',
    safe: '安全',
    risky: '危險',
    fallen: '來不及了',
    aiming: '瞄準',
    lowering: '按住',
    released: '放手',
    crooked: '沒倒',
    missed: '倒塌',
    falling: '倒塌',
  },
};
