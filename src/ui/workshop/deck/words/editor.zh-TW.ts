import { BLOCKS, NO_STORAGE, WHEN } from '../../../../language/grammar.zh-TW';
import type { EnergySource } from '../../../../rules/carbon/cards';
import type { Words } from './editor';

function energyOf(source: EnergySource): string {
  if (source === 'solar' || source === 'wind') return '天氣之外另加的電力';
  return source === 'hydro' ? '每回合的電力' : '啟動一次的電力';
}

export const editor: Words = {
  standing: { builtIn: '內建卡牌', unsaved: '草稿', saved: '已儲存', changed: '儲存後有修改' },
  contents: (cards, cities) => `${cards} 張行動牌、${cities} 座城市`,
  toolbar: {
    decks: '我的牌組',
    save: '儲存',
    share: '分享',
    try: '試玩',
    saveAndTry: '儲存並試玩',
    aboutTry: '在對局實驗室裡，電腦會分別用這副牌組和內建牌組玩完整的對局。',
    play: '來玩一局',
  },
  label: {
    name: '牌組名稱',
    plays: '可以開局',
    toMend: (faults) => `${faults} 處待修正`,
    undo: '復原',
    redo: '重做',
    backs: (counts) =>
      `牌背：${counts.map((count, weather) => `${weather} 有 ${count} 張`).join('、')}`,
  },
  piles: {
    groups: { plants: '電廠與燃料', events: '事件', cities: '城市' },
    add: { plants: '新增電廠或燃料', events: '設計事件', cities: '新增城市' },
    newEvent: '新事件',
    newCity: '新城市',
    describe: (name, copies, marked, faulty) =>
      [
        name.trim() || '未命名',
        copies !== undefined && `${copies} 張`,
        marked > 0 && `${copies ? `${marked} 張` : ''}僅限四人`,
        faulty && '需要修正',
      ]
        .filter(Boolean)
        .join('，'),
  },
  bench: {
    label: '選取的牌',
    more: (weather) => `增加一張牌背為 ${weather} 的牌`,
    fewer: (weather) => `減少一張牌背為 ${weather} 的牌`,
    previous: '上一張',
    next: '下一張',
    enter: '按 Enter 前往下一張',
    duplicate: (name) => `複製「${name}」`,
    remove: (name) => `移除「${name}」`,
  },
  fields: {
    name: '名稱',
    backs: '牌背：每張填一個數字',
    markedBacks: '僅限四人',
    demand: '需求',
    stars: '星數',
    marked: { name: '僅限四人', about: '兩人或三人遊戲時不使用。' },
    figures: (source, shape) => ({
      energy: energyOf(source),
      blocks: `要疊的${BLOCKS[shape]}數`,
      cards: '要付的任意牌數',
      fuel: '要付的燃料牌數',
      standIn: '幾張牌可代替一張燃料',
    }),
    noFuel: '牌組裡的燃料不夠，這座電廠永遠無法啟動。請加入燃料牌。',
    enterNumber: (least, most) => `請輸入 ${least} 到 ${most} 的整數`,
    less: (field) => `減少：${field}`,
    more: (field) => `增加：${field}`,
  },
  events: {
    title: '效果',
    add: '新增效果',
    about: (most) => `一張事件最多有 ${most} 個效果，而且最多只有一種目標：城市、對手或電廠。`,
    otherTarget: '它的目標和這張牌的不同。',
    remove: (effect) => `移除：${effect}`,
    picture: '圖片',
    effects: (shape) => ({
      lowerDemand: '降低城市的需求',
      rivalDiscards: '對手棄牌',
      rivalStacks: `對手疊${BLOCKS[shape]}`,
      buyEnergy: '向對手購電',
      freeBuild: '從供應區興建',
      gainEnergy: '獲得電力',
      saveBlocks: `少疊${BLOCKS[shape]}`,
      boostGas: '燃氣電廠增產',
      insure: '弄倒塔時抽牌',
      draw: '抽牌',
      rivalDraws: '對手抽牌',
      take: '從供應區拿牌',
    }),
  },
  decks: {
    title: '我的牌組',
    none: '目前沒有。牌組一經修改就會列在這裡，不論是否儲存。',
    details: (standing, game, contents, changedAt) =>
      `${standing} · ${game} · ${contents} · ${WHEN.format(changedAt)}`,
    begin: (game) => `新的 ${game} 牌組`,
    duplicate: (name) => `複製「${name}」`,
    copy: '（副本）',
    discard: '捨棄修改',
  },
  share: {
    title: '分享這副牌組',
    unfinished:
      '這副牌組還不能開局。它的連結和 JSON 會在編輯器裡開啟，可以在那裡完成。修正之後才能匯出成試算表。',
    tooLarge: (characters) => `這副牌組超過連結的上限 ${characters} 個字元，請改傳檔案。`,
    files: '或下載檔案',
  },
  notices: {
    linked: '這是連結裡的牌組。你原本在編輯的牌組都在「我的牌組」裡。',
    imported: '這是匯入的牌組。你原本在編輯的牌組都在「我的牌組」裡。',
    badLink: (cause) => `無法開啟連結裡的牌組：${cause}。`,
    notHere: '這個瀏覽器裡沒有那副牌組，現在顯示的是內建卡牌。',
    mendFirst: '這副牌組還不能開局，請先修正標成紅色的地方。',
    saved: (name) => `「${name}」已儲存，設定遊戲時可以選用。`,
    notSaved: `牌組沒有儲存：${NO_STORAGE}。可以從「分享」下載檔案。`,
    notKept: `${NO_STORAGE}，關閉頁面後這份草稿就會消失。可以從「分享」下載檔案。`,
  },
};
