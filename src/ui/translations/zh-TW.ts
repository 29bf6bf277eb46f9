// Traditional Chinese, as written in Taiwan. A machine translation: docs/languages.md has its glossary.

import type { GridHint } from '../../bots/power-grid/hint';
import type { RULEBOOK_BAND } from '../../lab/statistics';
import type { BLOCKS_IN_BOX } from '../../physics/units';
import type { ActionCard, CityCard, EnergySource, FuelledSource } from '../../rules/carbon/cards';
import type { SUPPLY_SIZE } from '../../rules/carbon/piles';
import type { CARBON_BLOCKS, HYDRO_ENERGY, Price, Terms } from '../../rules/carbon/terms';
import type { Phase } from '../../rules/carbon/turn';
import type { Fuel, Stock } from '../../rules/power-grid/fuel';
import type { Plant, PlantKind } from '../../rules/power-grid/plants';
import type { HAND_SIZE } from '../../rules/power-play/hands';
import type { MOST_INFLUENCE } from '../../rules/power-play/locations';
import type { LAST_ROUND, POINTS_TO_WIN } from '../../rules/power-play/round';
import type { Origin } from '../../rules/power-play/state';
import type { Condition, Effect, Measure, Target } from '../../rules/power-play/vocabulary';
import type { Card, CardKind } from '../../rules/reactor-99/cards';
import type { FirstPart, Language, SecondPart } from '../language/language';
import type { NamedSeat } from '../parts/seats';
import type { Offset } from '../stacking/tower-report';
import type { Vocabulary } from '../text/vocabulary';

// Importing these would load the games with the first screen. Their types keep the copies true.
const BAND: typeof RULEBOOK_BAND = { low: 10, high: 15 };
const BOX: typeof BLOCKS_IN_BOX = 24;
const CARBON: typeof CARBON_BLOCKS = 24;
const HYDRO: typeof HYDRO_ENERGY = 1;
const PLAY_GOAL: typeof POINTS_TO_WIN = 10;
const PLAY_HAND: typeof HAND_SIZE = 4;
const PLAY_ROUNDS: typeof LAST_ROUND = 20;
const PLAY_TRACK: typeof MOST_INFLUENCE = 10;
const SUPPLY: typeof SUPPLY_SIZE = 6;

// Grammar

const LOCALE = 'zh-TW';
const LIST = new Intl.ListFormat(LOCALE);
const WHEN = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
const DAY = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'full', timeZone: 'UTC' });
const SHORT_DAY = new Intl.DateTimeFormat(LOCALE, {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});
const FIGURE = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 3 });
const PERCENT = new Intl.NumberFormat(LOCALE, { style: 'percent' });
const FINE_PERCENT = new Intl.NumberFormat(LOCALE, { style: 'percent', maximumFractionDigits: 1 });

const listed = (items: readonly string[]) => LIST.format(items);
const figure = (value: number) => FIGURE.format(value);
const percent = (share: number) => PERCENT.format(share);
const finePercent = (share: number) => FINE_PERCENT.format(share);
const seconds = (time: number) => `${Math.abs(time).toFixed(2)} 秒`;
/** A figure is set off from the character before it. */
const spaced = (phrase: string) => (/^\d/.test(phrase) ? ` ${phrase}` : phrase);
const numeral = (seat: number) => '一二三四五六'[seat] ?? ` ${seat + 1}`;

const NO_STORAGE = '儲存空間已滿或遭到封鎖';
const BLOCKS = { hex: '積木', cube: '方塊' };
const SHAPES = { hex: '六角積木', cube: '方塊' };
const LEVELS = { random: '隨機', novice: '新手', regular: '熟手', expert: '高手' };

// The shelf, and what is around every game

const shell: Language['shell'] = {
  product: '碳塔',
  tagline: '能源主題桌遊，還有一座真的會倒的塔。',
  close: '關閉',
  games: {
    'power-failure': {
      title: 'Power Failure',
      blurb: '興建電廠，點亮城市。每冒一陣煙，大家共用的塔就多一個積木，而且得由你親手疊上去。',
      credit:
        '《Power Failure》的非官方版本，原作由 Tao-Tao Chen、Yen-Lin Chen、Yu-Xuan Su 與 An-Qi Zheng 設計（Artana，2021）。原作未公開卡牌清單，因此電廠與燃料的配比、城市、天氣數值、「節能獎勵」以外的事件，以及所有美術，都是我們自行設計的。',
    },
    'power-on': {
      title: 'Power On!',
      blurb:
        '在方塊塔上為一座島供電。蓋電廠不用代價，但燃煤一次要疊四個，弄倒塔的人還得暫停一回合。',
      credit:
        '《Power On!》（2018）的非官方版本，原作出自台灣能源局的設計競賽。原作未公開卡牌清單，因此電廠與資源的配比、事件、城市、天氣數值、燃煤的發電量，以及所有美術，都是我們自行設計的。',
    },
    'reactor-99': {
      title: '反應爐 99',
      blurb: '森林裡的動物輪班顧著一座絕不能超過 99 的反應爐。出牌、推高讀數，讓下一位無牌可出。',
      credit:
        '傳統紙牌遊戲「九九」一種變體的非官方版本，其規則書未載明名稱與作者。卡牌出自該規則書；名稱、文字與所有美術則是我們的創作。',
    },
    'power-grid': {
      title: '電力公司',
      blurb: '競標電廠、趁漲價前買進燃料，把電網鋪遍全國。算帳的事，交給牌桌。',
      credit:
        'Friedemann Friese 設計的《Power Grid》（2F-Spiele 與 Rio Grande Games，2004）的非官方版本。規則與電廠數值依照原版；地圖、文字與所有美術則是我們的創作。',
    },
    'power-play': {
      title: '廢墟爭霸',
      blurb: '最後一座塔倒了。率領一個陣營，派出幹員、完成任務、使出奇招，主宰電網的殘骸。',
      credit:
        '採用《Fallout: Power Play》（Resurrectionist Games 與 Modiphius，2026）規則的非官方版本。該規則書未列出卡牌，因此背景、陣營、地點、每一張牌、文字與所有美術，都是我們的創作。',
    },
  },
  shelf: {
    label: '遊戲',
    players: (fewest, most) => `${fewest}–${most} 人`,
    minutes: (minutes) => `約 ${minutes} 分鐘`,
    newGame: '新遊戲',
    newGameOf: (title) => `新遊戲：${title}`,
    learn: '新手教學',
    learnOf: (title) => `新手教學：${title}`,
    learnAgain: '重溫教學',
    learnAgainOf: (title) => `重溫教學：${title}`,
    rules: '規則',
    rulesOf: (title) => `規則：${title}`,
    continue: '繼續遊戲',
    credits: '原作與致謝',
  },
  players: {
    human: '真人',
    random: '隨機電腦',
    novice: '新手電腦',
    regular: '熟手電腦',
    expert: '高手電腦',
  },
  names: {
    you: '你',
    person: (seat) => `玩家${numeral(seat)}`,
    bot: (seat) => ['焦耳', '瓦特', '伏特', '歐姆', '赫茲', '居禮'][seat] ?? `電腦${numeral(seat)}`,
  },
  presets: {
    gentle: { name: '溫和', about: '手很穩，適合幼童。' },
    easier: { name: '簡單', about: '塔疊得高，很少倒塌。' },
    standard: { name: '標準', about: '塔多半在 10 到 15 層時倒塌。' },
    harder: { name: '困難', about: '手抖得厲害，步步驚險。' },
    'all-upright': { name: '全部直立', about: '每個積木都必須直立。' },
  },
  loading: '正在布置桌面……',
  problems: {
    link: '這個連結無法開始遊戲',
    daily: '無法開啟每日挑戰',
    save: '無法開啟這個存檔',
    file: '無法開啟這個檔案',
    table: '無法開始遊戲',
    crash: '發生錯誤',
    missing: '這部裝置上找不到它。它可能已被刪除，或是存在別的瀏覽器裡。',
    reload: '再試一次',
    toShelf: '回到遊戲架',
  },
};

const settings: Language['settings'] = {
  title: '設定',
  remembered: '設定適用於所有遊戲，這部裝置會記住。',
  speed: '電腦的速度',
  speeds: { normal: '正常', fast: '快速', instant: '立即' },
  sound: '音效',
  mute: '靜音',
  volume: '音量',
  level: percent,
  silent: '關',
  language: '語言',
  languageWaits: '這局遊戲沒有存檔，所以等你回到遊戲架才會切換語言。',
  languageMissing: '無法載入這個語言。請檢查網路連線，再重新載入頁面。',
};

const install: Language['install'] = {
  label: '這部裝置',
  ready: '已可離線遊玩。',
  install: '安裝',
  fromShareMenu: '若要安裝，請點「分享」，再點「加入主畫面」。',
  newerVersion: '有新版本了。你的存檔都會保留。',
  update: '更新',
  needsHttps: '離線遊玩需要 https 網址。想把遊戲帶著走，請先匯出。',
  export: '匯出遊戲',
};

const saves: Language['saves'] = {
  title: '存檔',
  button: (count) => (count > 0 ? `存檔（${count}）` : '存檔'),
  none: '這部裝置上沒有存檔。',
  players: listed,
  when: (savedAt, finished) => `${WHEN.format(savedAt)}${finished ? '，已結束' : ''}`,
  damaged: '損毀的存檔',
  export: '匯出',
  import: '匯入遊戲',
  notImported: (file, cause) => `無法匯入 ${file}。${cause}`,
  notExported: (cause) => `無法從儲存空間讀取這局遊戲。${cause}`,
  delete: '刪除',
  deleteForGood: '永久刪除',
};

const setUp: Language['setUp'] = {
  seats: '玩家',
  name: (seat) => `玩家${numeral(seat)}的名字`,
  player: (seat) => `玩家${numeral(seat)}是`,
  remove: (seat) => `移除玩家${numeral(seat)}`,
  add: '新增玩家',
  openHands: { name: '公開手牌', about: '不用遮幕：輪到你決定時，就直接顯示你的手牌。' },
  standingOrders: {
    name: '常備指令',
    about: '回應會依照各自的祕密指令自動打出，不必為此傳遞螢幕。',
  },
  choicesWait: { name: '延後棄牌', about: '塔倒塌後，每位玩家等輪到自己時才棄牌。' },
  tower: '塔',
  gentler: '較簡單',
  harder: '較困難',
  help: {
    title: '疊塔輔助',
    about: '讓手更穩，或請助手代疊。',
    of: (seat) => `玩家${numeral(seat)}的輔助`,
    ownHand: '自己疊',
    assisted: '你選擺法，由助手代疊',
    hands: { novice: '代疊：新手', regular: '代疊：熟手', expert: '代疊：高手' },
  },
  start: '開始遊戲',
};

const difficulty: Language['difficulty'] = {
  lab: '疊塔實驗室',
  aboutLab: '調整疊塔的難度',
  preset: '難度',
  builtIn: '內建的難度',
  bumps: '撞桌',
  aboutBumps: '行動之間，桌子偶爾會被撞一下。',
  unnamedPreset: '未命名的難度',
  handicaps: { none: '無輔助', light: '輕度輔助', fair: '中度輔助', strong: '高度輔助' },
  remembered: (person, handicap) => `${person}：${handicap}`,
};

const ownFiles: Language['ownFiles'] = {
  ourDesign: '我們自行設計',
  export: (name) => `匯出「${name}」`,
  delete: (name) => `刪除「${name}」`,
};

const KINDS = new Map([
  ['preset', '難度'],
  ['deck', '牌組'],
  ['map', '地圖'],
  ['save', '存檔'],
]);

const either = (choices: readonly string[]) =>
  choices.length > 1 ? `${choices.slice(0, -1).join('、')} 或 ${choices.at(-1)}` : `${choices[0]}`;
const fileKinds = (kinds: readonly string[]) =>
  kinds.map((kind) => KINDS.get(kind) ?? kind).join('或');
const numberIn = (least: number, most: number) => ` ${least} 到 ${most} 之間的數字`;
const wholeNumberIn = (least: number, most: number) => ` ${least} 到 ${most} 之間的整數`;
const newer = (version: string, newest: number) =>
  `是第 ${version} 版，來自較新的碳塔；這一版最多只能讀取第 ${newest} 版`;

const faults: Language['faults'] = {
  at: (place, cause) => `${place}：${cause}`,
  row: (place, names) => `${place}（${names.join(' 至 ')}）`,
  missing: '缺少這一項',
  text: {
    tooLarge: '檔案超過 10 MB 的上限',
    notText: '檔案不是 UTF-8 或 UTF-16 文字；請另存為 UTF-8',
    empty: '檔案是空的',
    position: (line, column) => `第 ${line} 行第 ${column} 欄`,
    tooDeep: (depth) => `巢狀結構超過 ${depth} 層`,
    keyTwice: (key) => `鍵 ${key} 出現了兩次`,
    notJson: (found) => `${found} 不是有效的 JSON`,
    cutOff: (cause) => `檔案不完整（${cause}）`,
    syntax: {
      PropertyNameExpected: '這裡應該是以半形雙引號括住的鍵',
      ValueExpected: '這裡應該有一個值',
      ColonExpected: '少了冒號',
      CommaExpected: '少了逗號',
      CloseBraceExpected: '少了結尾的 }',
      CloseBracketExpected: '少了結尾的 ]',
      EndOfFileExpected: '資料結束之後還有其他內容',
      UnexpectedEndOfComment: '有一段註解沒有結束',
      UnexpectedEndOfString: '少了結尾的引號',
    },
  },
  heading: {
    notObject: (kinds) => `${fileKinds(kinds)}必須是以 { } 括住的物件`,
    noKind: (kinds) => `缺少這一項，所以這不是${fileKinds(kinds)}`,
    newer: (kind, version, newest) => `這份${fileKinds([kind])}${newer(version, newest)}`,
  },
  value: {
    mustBe: (what, found) => `必須是${spaced(what)}，而不是 ${found}`,
    numberIn,
    wholeNumberIn,
    oneOf: (choices) => ` ${either(choices)}`,
    text: '以引號括住的文字',
    list: '以 [ ] 括住的清單',
    object: '以 { } 括住的物件',
    nothing: '空值',
    notExactly: (wanted) => `必須是 ${wanted}`,
    notYesOrNo: '必須是 true 或 false',
    blank: '不能只有空白',
    empty: '不能是空的',
    tooLong: (characters) => `最多只能有 ${characters} 個字元`,
    entries: (least, most, count) =>
      `必須有 ${least === most ? least : `${least} 到 ${most}`} 個項目，而不是 ${count} 個`,
    misspeltKey: (key, meant) => `不認得鍵 ${key}；你是指 ${meant} 嗎？`,
    unknownKey: (key, known) => `不認得鍵 ${key}；可用的鍵有 ${known.join('、')}`,
  },
  choice: {
    unknown: (typed, choices) => `不認得 ${typed}；請用 ${either(choices)}`,
    notNumber: (typed, least, most) => `${typed} 不是${numberIn(least, most)}`,
    notWholeNumber: (typed, least, most) => `${typed} 不是${wholeNumberIn(least, most)}`,
    seats: (game, fewest, most, count) =>
      `${game} 需要 ${fewest} 到 ${most} 個座位，而不是 ${count} 個`,
    noFactions: (game) => `${game} 沒有陣營`,
    factionEach: (seats, byLot) => `${seats} 個座位各需要一個不同的陣營，或填 ${byLot}`,
  },
  link: {
    key: (key) => `連結裡的 ${key}`,
    misspelt: (meant) => `不認得這一項；你是指 ${meant} 嗎？`,
    twice: '出現了兩次',
    noShape: (preset, shape, game) => `${preset} 沒有 ${game} 所用 ${shape} 積木的設定`,
    damaged: '連結不完整或已損壞；請對方重傳完整的連結',
    newer: (version, newest) => `它${newer(version, newest)}`,
  },
  preset: { noShape: '至少需要 "hex" 或 "cube" 其中一項的設定' },
  deck: {
    fixed: (game) => `${game} 的牌組是固定的，不能使用牌組檔案`,
    otherGame: (made, wanted) => `這副牌組是給 ${made} 用的，不是 ${wanted}`,
    noMarks: '這款遊戲只有城市會標記為四人專用',
    tooManyActions: (most, count) => `牌背總共最多 ${most} 個，而不是 ${count} 個`,
    tooFewActions: (seats, needed, count) =>
      `${seats} 人遊戲需要 ${needed} 張牌（每個牌背算一張），而不是 ${count} 張`,
    tooFewCities: (seats, needed, count) =>
      `${seats} 人遊戲需要 ${needed} 座城市，而不是 ${count} 座`,
    noPlants: (seats) => `${seats} 人遊戲裡沒有任何電廠`,
    noFuel: (seats, fuel) => `永遠無法啟動，因為 ${seats} 人遊戲裡沒有 ${fuel}`,
    outOfReach: (seats, demand, energy) =>
      `${demand} 永遠無法達成，因為 ${seats} 人遊戲裡所有電廠加起來只有 ${energy} 電力`,
  },
  map: {
    none: (game) => `${game} 沒有地圖`,
    notAMap: '這不是地圖',
    regionTwice: '與另一個區域同名',
    cityTwice: '與另一座城市同名',
    spotTwice: '同一個位置已經有另一座城市',
    linkTwice: '這兩座城市重複連線',
    loop: '連線的兩端必須是不同的城市',
    noCity: (city, meant) => `沒有任何區域有城市 ${city}${meant ? `；你是指 ${meant} 嗎？` : ''}`,
    splitRegion: (from, to) => `區域內沒有連線能從 ${from} 通到 ${to}`,
    splitMap: (from, to) => `沒有連線能從 ${from} 通到 ${to}，地圖不相連`,
  },
  save: {
    handless: '電腦需要一隻模擬手',
    noType: '需要 "type"',
    noSeats: '需要 "seats" 的數目',
    longHandwork: (ticks) => `總長最多 ${ticks} 個時間刻`,
    noDeal: '無法用這些設定開局',
    illegalMove: (reason) => `這一步不合規則（${reason}）`,
    notReplayed: '與照著每一步走出來的結果不符',
    disagrees: (other) => `與 ${other} 不符`,
    otherSeats: (seats) => `與 setup.seats 的 ${seats} 個座位不符`,
    notAGame: (seats) => `這不是 ${seats} 個座位的遊戲`,
    tower: 'record.state 裡的塔',
    newerRules: (revision) => `${revision} 來自較新的碳塔`,
  },
};

const decks: Language['decks'] = {
  title: '牌組',
  builtIn: '內建',
  unnamed: '未命名的牌組',
  about: '有實體遊戲嗎？匯出牌組，用文字編輯器填入真正的卡牌，再匯入即可。',
  template: (game) => `我的 ${game} 牌組`,
  details: ({ actions, cities }, addedAt) =>
    `${actions.length} 張牌、${cities.length} 座城市。匯入於 ${WHEN.format(addedAt)}`,
  damaged: '損毀的牌組',
  import: '匯入牌組',
  notKept: `現在可以用這副牌組來玩，但無法保存：${NO_STORAGE}。`,
  notDeleted: '無法刪除牌組：儲存空間遭到封鎖。',
};

const PLACES = new Map(
  Object.entries({
    Aldermark: '赤楊國',
    'Skerry Coast': '礁岩海岸',
    Gullhaven: '海鷗港',
    Northwick: '北灣',
    Skarra: '斯卡拉',
    Kelpford: '海藻津',
    Westlight: '西燈塔',
    Brinemoor: '鹽澤',
    Otterby: '水獺村',
    'High Fells': '高嶺',
    Rimegate: '霜門',
    Eyrie: '鷹巢',
    Snowmelt: '融雪鎮',
    Highcairn: '高石塚',
    Slatefell: '板岩山',
    Tarnside: '天池畔',
    Ravenpass: '渡鴉關',
    Pinewold: '松林原',
    Lynxholt: '山貓林',
    Farpine: '遠松',
    Dawnpoint: '曙光角',
    Timberley: '木場',
    Mossgrove: '青苔林',
    Amberford: '琥珀津',
    Elkwater: '麋鹿溪',
    'Foundry Vale': '鑄鐵谷',
    Cinderby: '煤渣村',
    Forgeham: '打鐵庄',
    Copperlode: '銅礦坑',
    Smeltwick: '熔爐鎮',
    Coalquay: '煤碼頭',
    'Rivet Bay': '鉚釘灣',
    Tinhollow: '錫谷',
    Lakelands: '湖區',
    Kingsmere: '國王湖',
    Reedmarket: '蘆葦市',
    Heronsford: '蒼鷺津',
    Twinlocks: '雙閘',
    Lilypool: '蓮花池',
    Eelmouth: '鰻河口',
    Ferrywade: '渡船頭',
    'Sun Downs': '向陽丘',
    Barleycross: '大麥口',
    Vinehill: '葡萄山',
    Larkcliff: '雲雀崖',
    Honeydown: '蜜丘',
    Figtree: '無花果',
    Sandglass: '沙漏鎮',
    'Cape Ember': '餘燼角',
  }),
);

const gridMap: Language['gridMap'] = {
  place: (name) => PLACES.get(name) ?? name,
  label: '地圖。可用方向鍵在城市之間移動。',
  zoomIn: '放大',
  zoomOut: '縮小',
  fit: '顯示本局所有城市',
  city: (name, sentences) => `${name}。${sentences.join('')}`,
  price: (price, house, links, [start, ...through]) =>
    start === undefined
      ? `${price} 元蓋房子`
      : `${price} 元：房子 ${house} 元，從${start}${through.length > 0 ? `經${listed(through)}` : ''}接線 ${links} 元`,
  offers: {
    open: (price) => `需要 ${price}。`,
    planned: (price) => `預計花 ${price}。`,
    dear: (price) => `錢不夠，需要 ${price}。`,
    own: '已在這個電網裡。',
    full: '目前沒有空位。',
  },
  houses: (owners) =>
    owners.length === 0
      ? '還沒有房子。'
      : `房子：${listed(owners.map(({ name, lit }) => (lit ? `${name}（已供電）` : name)))}。`,
  links: (region, links) =>
    `位於${region}，可連到${listed(links.map(({ name, cost }) => `${name}（${cost} 元）`))}。`,
  regions: {
    title: '區域',
    byLot: (wanted) => `將抽籤決定 ${wanted} 個相鄰的區域。你也可以自己勾選。`,
    tooFew: (seats, wanted, chosen) =>
      `${seats} 人要用 ${wanted} 個區域，請再勾選 ${wanted - chosen} 個。`,
    tooMany: (seats, wanted, chosen) =>
      `${seats} 人要用 ${wanted} 個區域，請取消 ${chosen - wanted} 個。`,
    apart: '這些區域沒有全部相連，請改選相鄰的區域。',
    chosen: (wanted) => `這局使用這 ${wanted} 個區域。`,
    drawByLot: '抽籤決定區域',
  },
  openMoney: { name: '公開金錢', about: '每個人都看得到彼此有多少錢。' },
  maps: {
    title: '地圖',
    about: '想用自己的地圖嗎？匯出一張，用文字編輯器修改城市與線路，再匯入即可。',
    template: '我的地圖',
    unnamed: '未命名的地圖',
    damaged: '損毀的地圖',
    details: ({ regions, cities }, addedAt) =>
      `${regions.length} 個區域、${cities.length} 座城市。匯入於 ${WHEN.format(addedAt)}`,
    import: '匯入地圖',
    notKept: `現在可以用這張地圖來玩，但無法保存：${NO_STORAGE}。`,
    notDeleted: '無法刪除地圖：儲存空間遭到封鎖。',
  },
};

const match: Language['match'] = {
  menu: {
    label: '遊戲選單',
    undo: '復原',
    nothingToUndo: '沒有可以復原的步驟。一旦翻開了牌、放開了積木或結束了回合，就不能反悔。',
    undone: '已復原你的上一步。',
    log: '紀錄',
    rules: '遊戲規則',
    pause: '暫停',
    resume: '繼續',
    export: '匯出',
    restart: '重新開始',
    restartTitle: '要重新發牌，再開一局嗎？',
    restartAbout: '玩家與各項選項不變。目前這局會留在「存檔」裡。',
    leaveTitle: '要離開這局遊戲嗎？',
    unsaved: '這局遊戲無法儲存：儲存空間已滿或遭到封鎖。請先匯出，才能保留。',
    playOn: '繼續玩',
    leave: '離開',
  },
  paused: {
    title: '已暫停',
    away: '你離開這個頁面時，遊戲暫停了。',
    reopened: '積木還在手上，位置和剛才一樣。',
  },
  curtain: {
    title: (name) => `請交給${name}`,
    about: '其他人請別偷看。',
    since: '你上個回合之後',
    soFar: '目前為止',
    reveal: (name) => `我是${name}，顯示我的手牌`,
    carryOn: (name) => `由${name}繼續`,
  },
  assisted: {
    question: (name) => `${name}，要怎麼擺？`,
    yourQuestion: '要怎麼擺？',
    faces: {
      flat: { name: '平放', about: '比較安全' },
      upright: { name: '直立', about: '上面比較難疊' },
    },
  },
  moves: '最新動態',
  warnings: {
    notStored: `這局遊戲沒有存檔：${NO_STORAGE}。你可以繼續玩，想保留的話請匯出。`,
    workerCrashed: '電腦玩家的背景工作停止了。它們會改在這個頁面上繼續，思考時畫面可能會卡頓。',
  },
  overtaken: {
    title: '這局遊戲已有新進度',
    about: '它在別的分頁或視窗裡繼續進行過，所以這裡的最後一步沒有覆寫存檔。',
    latest: '開啟最新進度',
    copy: '另存為新的一局',
  },
  result: {
    title: '最終得分',
    youWin: '你贏了！',
    winners: (names) => `${listed(names)}${names.length === 1 ? '獲勝！' : '共享勝利！'}`,
    rematch: '再來一局',
  },
  replay: {
    title: '重播',
    outdated: '這局之後規則已經修訂，所以無法重播。',
    step: '步數',
    position: (step, last) => `第 ${step} 步，共 ${last} 步`,
    stacked: (name) => `${name}把塔疊高了。`,
    back: '上一步',
    on: '下一步',
    play: '播放',
    stop: '停止',
    close: '回到得分',
  },
};

const help: Language['help'] = {
  title: (game) => `《${game}》的玩法`,
  chapters: '章節',
  onward: (chapter) => `下一章：${chapter}`,
  loading: '正在載入規則……',
  unavailable: (cause) => `無法載入規則：${cause}`,
  shortcuts: {
    title: '快速鍵',
    anywhere: {
      title: '所有遊戲',
      shortcuts: [
        { keys: ['Tab'], does: '移到下一個控制項' },
        { keys: ['Enter'], does: '按下它' },
        { keys: ['U'], does: '復原上一步' },
        { keys: ['L'], does: '開啟紀錄' },
        { keys: ['M'], does: '靜音或取消靜音' },
        { keys: ['?'], does: '開啟這份說明' },
        { keys: ['Esc'], does: '關閉對話框' },
      ],
    },
    guided: {
      title: '教學中',
      shortcuts: [
        { keys: ['G'], does: '移到箭頭所指之處' },
        { keys: ['N'], does: '進入下一步' },
      ],
    },
  },
};

const guide: Language['guide'] = {
  coach: '教學',
  progress: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
  progressInBrief: (step, steps) => `${step}/${steps}`,
  goKey: 'G',
  goThere: '按 G 可移到該處。',
  next: '下一步',
  skipStep: '略過這步',
  skipAll: '略過教學',
  stackForMe: '幫我疊',
  stackMyself: '自己疊',
  farewell: { title: '可以上桌了', realGame: '正式來一局', playOn: '繼續這局', repeat: '重溫教學' },
  problem: '無法開啟教學',
  unknown: (name, games) => `沒有「${name}」的教學。有教學的遊戲是：${listed(games)}。`,
};

const solo: Language['solo'] = {
  label: '單人遊玩',
  daily: {
    title: '每日挑戰',
    day: (day) => DAY.format(Date.parse(day)),
    of: (day) => `每日挑戰：${SHORT_DAY.format(Date.parse(day))}`,
    fresh: (game) => `${game}：人人同一副牌`,
    begun: (game) => `繼續你的《${game}》`,
    result: ({ outcome, score, bestRivalScore }) =>
      `你以 ${score} 比 ${bestRivalScore} ${{ won: '獲勝', shared: '並列第一', lost: '落敗' }[outcome]}`,
  },
  graph: { round: '輪', line: (name, scores) => `${name}：${scores.join('、')}。` },
  record: {
    title: '你的戰績',
    summary: (wins, games) => (games === 0 ? '還沒有玩完任何一局' : `${games} 局 ${wins} 勝`),
    none: '以桌上唯一真人的身分玩完一局，結果就會記在這裡。',
    notKept: `無法把這次結果記入戰績：${NO_STORAGE}。`,
    totals: { games: '完成局數', wins: '獲勝局數', streak: '連續挑戰天數' },
    columns: { opponents: '對手', won: '勝', shared: '並列', lost: '敗', best: '最高分' },
    opponents: (levels) =>
      [...new Set(levels)]
        .map(
          (level) =>
            `${levels.filter((other) => other === level).length} 位${shell.players[level]}`,
        )
        .join('、'),
    ownPreset: (name) => `${name}（自訂）`,
    dailies: '每日挑戰',
  },
  stacking: {
    title: '自由疊塔',
    about: '不用卡牌，你能疊多高？',
    leave: '回到遊戲架',
    choose: '積木與難度',
    aboutBests: '每種難度各有自己的最佳紀錄。你在疊塔實驗室儲存的難度也會列在這裡。',
    shapes: SHAPES,
    chosen: (shape, preset) => `${shape}・${preset}`,
    best: (height) => (height === undefined ? '尚無紀錄' : `最佳：${height} 層`),
    newBest: '新紀錄！',
    full: '整盒都疊上去了！',
    newTower: '重新疊',
    notKept: `無法保存你的最佳紀錄：${NO_STORAGE}。`,
  },
};

// The tower

function way({ right, near }: Offset): string {
  const along = (share: number, more: string, less: string) =>
    Math.abs(share) < 2 ? [] : [`偏${share > 0 ? more : less} ${Math.abs(share)}%`];
  return [...along(right, '右', '左'), ...along(near, '近側', '遠側')].join('、');
}

const stacking: Language['stacking'] = {
  stage: '塔',
  blocks: (count, shape) => `${count} 個${BLOCKS[shape]}`,
  height: (count, shape) => (count === 0 ? `還沒有${BLOCKS[shape]}` : `${count} 層高`),
  strains: { tight: '不太穩', critical: '搖搖欲墜' },
  report: ({ top, lean, strain }, shape) =>
    `最上面的${BLOCKS[shape]}${way(top) ? `比下面那個${way(top)}` : '正對著下面那個'}。塔身${way(lean) || '筆直'}${strain === 'safe' ? '，很穩' : ''}。`,
  aim: (offset, face) =>
    `${way(offset) ? `瞄準處${way(offset)}` : '瞄準正中央'}${face ? `，${match.assisted.faces[face].name}` : ''}。`,
  hand: '疊塔操作',
  handKeys:
    '每按一下方向鍵，移動寬度的 2%；加按 Shift 則是 10%。按住空白鍵下降，聽到碰撞聲就放開。按 Esc 可再抬起。',
  topView: '塔頂與手中之物的俯視圖',
  sideView: '塔的側視圖',
  gap: '間距',
  secondsLeft: (left) => `剩 ${left} 秒`,
  lower: '按住下降',
  turnLeft: '逆時針旋轉',
  turnRight: '順時針旋轉',
  flip: '翻面',
  hints: {
    hovering: '瞄準後，趁圓點在綠區時下降。',
    slipped: '按住下降，碰到塔再放開。',
    lowering: '繼續按住，直到碰到塔。',
    touching: '放手！',
    settling: '等它停穩……',
  },
  mouseGuide: '在圈內瞄準並按住，滾輪可旋轉。',
  keyGuide: [
    { keys: ['方向鍵'], does: '瞄準' },
    { keys: ['空白鍵'], does: '下降' },
    { keys: ['Esc'], does: '抬起' },
    { keys: ['Q', 'E'], does: '旋轉' },
    { keys: ['F'], does: '翻面' },
    { keys: ['A', 'D'], does: '環視' },
  ],
  gestureGuide: ['拖曳塔：瞄準', '拖曳旁邊：環視', '滑出按鈕：抬起'],
  xRay: {
    title: '負重・餘裕',
    key: '每個接觸面承受幾個積木，以及它們的重心離邊緣多遠。',
    joints: '各接觸面的負重與餘裕，由桌面往上',
    joint: (load, margin, weakest) =>
      `${load} · ${percent(margin).replace('-', '−')}${weakest ? ' 最弱' : ''}`,
  },
  graphics: {
    working: '3D 畫面剛才中斷，現在已恢復。遊戲不受影響。',
    lost: '3D 畫面中斷了。恢復之前，遊戲會以平面圖繼續。',
    missing: '這個瀏覽器不支援 WebGL，所以用平面圖顯示塔。',
  },
  dismiss: '知道了',
  rerun: { watch: '再看一次', lastFall: '重看上次倒塌', title: '慢動作', stop: '停止觀看' },
  collapse: {
    title: ({ cause, height }) =>
      cause === 'missed' ? `第 ${height} 層掉下來了` : `塔在第 ${height} 層倒塌了`,
    reason({ cause, joint }, shape) {
      const where = joint === 0 ? '桌面處' : `第 ${joint} 層與第 ${joint + 1} 層之間`;
      const marked = `第 ${joint + 1} 層以紅色標示。`;
      return {
        missed: `新的${BLOCKS[shape]}（紅色）沒有留在塔頂，這也算倒塌。`,
        overbalanced: `塔從${where}垮掉：上方的重心超出了邊緣。${marked}`,
        leaned: `桌面被塔壓得下陷，塔越來越斜，最後從${where}斷開。${marked}`,
        knocked: `塔本來站得住，卻被撞到或拖到，從${where}斷開。${marked}`,
        bumped: `桌子被撞了一下，塔從${where}斷開。${marked}`,
      }[cause];
    },
    continue: '繼續',
  },
};

// The tower games' cards

const SOURCES = {
  coal: '燃煤',
  gas: '燃氣',
  nuclear: '核能',
  solar: '太陽能',
  wind: '風力',
  hydro: '水力',
};
const FUELS = { coal: '煤炭', gas: '天然氣', nuclear: '核燃料' };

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

const cityName = ({ name }: CityCard) => CITIES.get(name) ?? name;
const plant = (source: EnergySource) => `${SOURCES[source]}電廠`;
const plants = (source: EnergySource, count: number) => `${count} 座${plant(source)}`;
const blocks = (count: number, { block }: Vocabulary) => `${count} 個${block}`;
const quoted = (card: ActionCard, words: Vocabulary) => `「${cards.name(card, words)}」`;

function price(source: FuelledSource, { fuel, any }: Price, words: Vocabulary): string {
  const parts = [];
  if (fuel > 0) parts.push(words.fuelCards(source, fuel));
  if (any > 0) parts.push(`任意 ${any} 張牌`);
  return listed(parts) || '0 張牌';
}

function plantRules(source: EnergySource, terms: Terms, words: Vocabulary): string {
  if (source === 'solar' || source === 'wind') return '免費產生電力，點數等於牌庫頂牌背的數字。';
  if (source === 'hydro') return `不論天氣，免費產生 ${HYDRO} 點電力。`;
  const run = terms.plants[source];
  const stack = run.blocks > 0 ? `，並疊 ${blocks(run.blocks, words)}` : '';
  return `棄掉${spaced(cards.prices(source, run, words))}${stack}，產生 ${run.energy} 點電力。`;
}

const cards: Language['card'] = {
  sources: SOURCES,
  events: {
    'saving-rewards': '節能獎勵',
    summit: '能源高峰會',
    'carbon-capture': '碳捕捉',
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
  name(card, words) {
    if (card.type === 'plant') return plant(card.source);
    return card.type === 'event' ? cards.events[card.effect.kind] : words.fuels[card.fuel].name;
  },
  inSentence: quoted,
  shortName(card, words) {
    if (card.type === 'plant') return SOURCES[card.source];
    if (card.type === 'resource') return words.fuels[card.fuel].shortName;
    return card.effect.kind === 'summit' ? '高峰會' : cards.events[card.effect.kind];
  },
  cityName,
  prices(source, { price: usual, substitute }, words) {
    if (!substitute) return price(source, usual, words);
    return (
      words.ownPrice?.(source, substitute) ??
      `${price(source, usual, words)}（或${spaced(price(source, substitute, words))}）`
    );
  },
  rules(card, terms, words) {
    if (card.type === 'plant') return plantRules(card.source, terms, words);
    if (card.type === 'resource') return words.fuels[card.fuel].rules;
    const { effect } = card;
    switch (effect.kind) {
      case 'saving-rewards':
        return `選一座城市，它本回合的需求減少 ${effect.discount}。你可以從供應區拿 ${effect.takes} 張牌。`;
      case 'summit':
        return terms.handLimit === null
          ? `從牌庫抽 ${effect.draws} 張牌。不論手牌多少，都不必疊${words.block}。`
          : `從牌庫抽 ${effect.draws} 張牌，手牌滿 ${terms.handLimit} 張就停止。`;
      case 'carbon-capture':
        return `本回合接下來啟動電廠時，合計最多少疊 ${blocks(effect.blocks, words)}。`;
      case 'emissions-audit':
        return `選一位城市比你多的對手。對方下回合開始時要先疊 ${blocks(effect.blocks, words)}，每有一座燃煤電廠再多疊 1 個。`;
      case 'power-purchase':
        return `選一位對手。對方每有一座電廠，你就獲得 1 點電力，最多 ${effect.mostEnergy} 點。對方抽 ${effect.draws} 張牌。`;
      case 'fast-track':
        return `直接興建供應區的一座電廠${terms.buildBlocks > 0 ? `，不必疊${words.block}` : ''}。`;
    }
  },
  or: '或',
  eachTurn: '每回合',
  weatherRange: '0–2',
  cityDeck: '城市',
  gist: { draw: '抽', rival: '對手', upTo: '最多', freeBuild: '免費興建' },
  describe: (card, terms, words) =>
    `${cards.name(card, words)}。${cards.rules(card, terms, words)}`,
  describeCity: (city, demand = city.demand) =>
    `${cityName(city)}。需求 ${demand} 點電力${demand < city.demand ? `，原為 ${city.demand} 點` : ''}。價值 ${city.stars} 顆星。`,
  describeBack: (weather) => `牌庫。每座太陽能與風力電廠產生 ${weather} 點電力。`,
  describePlants: plants,
};

const fuelWords = (fuel: 'gas' | 'nuclear') => ({
  name: FUELS[fuel],
  shortName: FUELS[fuel],
  inSentence: `「${FUELS[fuel]}」`,
  gist: '燃料',
  rules: `棄掉它來啟動${plant(fuel)}，或在支付時當作任意牌。這張牌不能打出。`,
});

const powerFailureWords: Vocabulary = {
  block: BLOCKS.hex,
  fuels: { gas: fuelWords('gas'), nuclear: fuelWords('nuclear') },
  fuel: '燃料牌',
  fuelCards: (source, count) => `${count} 張${FUELS[source]}`,
  fuelShort: (source, needed, held) =>
    `需要 ${needed} 張${FUELS[source]}，你還差 ${needed - held} 張。`,
  alreadyRun: (kind) => `你的${kind}電廠本回合已經啟動過了。`,
  penalty: '',
};

const powerFailure: Language['powerFailure'] = {
  lastRound: (turns) => (turns === 1 ? '最後一回合' : `最後一輪：剩 ${turns} 回合`),
  wonOnPlants: '星數相同，由電廠最多的人獲勝。',
  sharedWin: '星數與電廠數都相同，共享勝利。',
};

const powerOnWords: Vocabulary = {
  block: BLOCKS.cube,
  fuels: {
    gas: { ...fuelWords('gas'), gist: '資源' },
    nuclear: {
      name: '鈾或處置場',
      shortName: '鈾',
      inSentence: '「鈾或處置場」',
      gist: '或處置場',
      rules: '棄掉它，當作鈾、核廢處置場或任意牌。這張牌不能打出。',
    },
  },
  fuel: '資源牌',
  fuelCards: (source, count) =>
    `${count} 張${source === 'nuclear' ? '「鈾或處置場」' : FUELS[source]}`,
  ownPrice: (source, { any }) =>
    source === 'nuclear' ? `1 張鈾（或任意 ${any} 張牌）和 1 張核廢處置場` : null,
  fuelShort: (source, needed, held) =>
    `${source === 'nuclear' ? '每座電廠都要有核廢處置場，不能用別的牌代替。' : ''}需要 ${powerOnWords.fuelCards(source, needed)}，你還差 ${needed - held} 張。`,
  alreadyRun: (kind) => `每座電廠每回合只能啟動一次，你的${kind}電廠都啟動過了。`,
  penalty: '，必須暫停一回合',
};

const powerOn: Language['powerOn'] = {
  tie: '星數相同，共享勝利。',
  lastCities: (cities) => `再有 ${cities} 座城市被贏走，遊戲就結束`,
  conversion: {
    title: '能源轉換',
    resources: { coal: '煤炭', gas: '天然氣', uranium: '鈾', waste: '處置場' },
    standIns: (count) => (count === 0 ? '不可代替' : `任意 ${count} 張`),
  },
};

// The tower games' table

const PURPOSES = {
  take: '手牌過多時拿牌',
  build: '興建電廠',
  activate: '啟動電廠',
  audit: '排放稽查',
};

const stackingFor = (
  { block, of, purpose }: Extract<Phase, { step: 'stacking' }>,
  words: Vocabulary,
) => `${of > 1 ? `第 ${block}/${of} 個` : '一個'}${words.block}（${PURPOSES[purpose.for]}）`;
const handOf = ({ name }: NamedSeat) => `${name}的手牌`;

const table: Language['table'] = {
  graphTitle: '各輪星數',
  seats: '玩家',
  cities: '城市',
  supply: '供應區',
  hand: handOf,
  plants: ({ name }) => `${name}的電廠`,
  emptyHand: '沒有手牌',
  hiddenCard: '一張蓋著的牌',
  fullHand: (count, words) => `手牌過多：每拿一張疊 ${blocks(count, words)}`,
  handAtLimit: '你的手牌已滿',
  limitedHand: (seat, held, limit) => `${handOf(seat)}・${held}/${limit}`,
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
  nextBlock: ({ block }) => `你的下一個${block}`,
  risk: (risk) => `風險 ${risk}`,
  percent(chance) {
    if (chance < 0.01) return '<1%';
    return chance > 0.99 ? '>99%' : percent(chance);
  },
  run: '啟動',
  fuelledPlants: '花行動啟動',
  greenPlants: '每回合免費',
  ran: '已啟動',
  pays: '支付',
  audited: (count, words) => `遭到稽查：下回合要疊 ${blocks(count, words)}`,
  tabs: {
    label: '區域',
    names: { cities: '城市', supply: '供應區', plants: '電廠' },
    energy: (energy, least) => `${energy}${energy < least ? `/${least}` : ''} 點電力`,
    built: (count) => `已建 ${count} 座`,
    ready: '可啟動',
  },
  energy: {
    label: '本回合電力',
    captured: (count, words) => `碳捕捉：${blocks(count, words)}`,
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
    },
  },
  prompt: {
    act: ({ name }) => `輪到${name}：拿牌、出牌，或啟動電廠。`,
    actWithoutPlants: ({ name }) => `輪到${name}：從供應區拿一張牌，或打出一張手牌。`,
    pay: '選一張手牌來支付。',
    reward: '從供應區免費拿一張牌。',
    decline: '不用了',
    stack: (phase, words) => `請疊上${stackingFor(phase, words)}。`,
    found: ({ block }) => `開始疊塔：第一個${block}可以自己選位置。`,
    chooseFace: ({ isYou, name }, phase, words) =>
      `${isYou ? '' : `${name}，`}請選擇擺法，疊上${stackingFor(phase, words)}。`,
    assisted: ({ name }, phase, words) => `${name}的助手正在疊${stackingFor(phase, words)}。`,
    owedDiscard: '塔倒了，你還欠一張牌：請選一張手牌棄掉。',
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
    round: (round) => `第 ${round} 輪`,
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
    target: { city: '哪座城市？', rival: '哪位對手？', plant: '哪座電廠？' },
    previous: '上一個',
    next: '下一個',
    lowered: (from, to) => `需求 ${from} → ${to}`,
    holdings: (built, cities) => `電廠 ${built}・城市 ${cities}`,
    wouldStack: (count, words) => `要疊 ${blocks(count, words)}`,
    runTitle: (source) => `啟動${plant(source)}`,
    plantsOf: (count, built) => `${count} 座（共 ${built} 座）`,
    fewer: '少一座電廠',
    more: '多一座電廠',
    gain: (energy) => `增加 ${energy} 點電力。`,
    reaches: (cities, stars) => `足以供應${listed(cities)}：${stars} 顆星。`,
    fallsShort: (short, city) => `離${city}還差 ${short} 點。`,
    payment(paid) {
      if (paid.length === 0) return '點選手牌來支付。';
      return `支付${paid.length === 1 ? paid[0] : `標記的 ${paid.length} 張牌`}，或改點其他手牌。`;
    },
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

const carbonLog: Language['carbonLog'] = (event, seats, words) => {
  const named = (card: ActionCard) => quoted(card, words);
  const who = (seat: number) => seats[seat]!.name;
  switch (event.type) {
    case 'game-started':
      return `${who(event.first)}抽中了起始玩家。`;
    case 'turn-started':
      return `第 ${event.round} 輪：${who(event.seat)}`;
    case 'turn-missed':
      return `${who(event.seat)}因為弄倒了塔，暫停一回合。`;
    case 'cards-drawn':
      return `${who(event.seat)}抽了${event.cards ? listed(event.cards.map(named)) : ` ${event.count} 張牌`}。`;
    case 'deck-reshuffled':
      return '棄牌堆洗成了新的牌庫。';
    case 'card-taken':
      return `${who(event.seat)}${event.free ? '免費' : ''}拿了${named(event.card)}。`;
    case 'reward-declined':
      return `${who(event.seat)}放棄了免費的牌。`;
    case 'plant-built':
      return `${who(event.seat)}興建了${event.from === 'supply' ? '供應區的' : ''}${named(event.card)}。`;
    case 'plant-returned':
      return `${who(event.seat)}只好把${named(event.card)}收回手上。`;
    case 'event-played':
      return `${who(event.seat)}打出了${named(event.card)}。`;
    case 'demand-lowered':
      return `${cityName(event.city)}的需求降為 ${event.demand}。`;
    case 'carbon-captured':
      return `「碳捕捉」省下了 ${blocks(event.blocks, words)}。`;
    case 'rival-audited':
      return `${who(event.seat)}稽查了${who(event.rival)}：下回合要疊 ${blocks(event.blocks, words)}。`;
    case 'energy-purchased':
      return `${who(event.seat)}向${who(event.rival)}買了 ${event.energy} 點電力。`;
    case 'activation-started':
      return `${who(event.seat)}啟動了 ${plants(event.source, event.plants)}。`;
    case 'card-paid':
      return `${who(event.seat)}支付了${named(event.card)}。`;
    case 'plants-activated':
      return `${who(event.seat)}用 ${plants(event.source, event.plants)}產生了 ${event.energy} 點電力。`;
    case 'table-bumped':
      return event.seat === null ? '桌子被撞了一下。' : `${who(event.seat)}撞到了桌子。`;
    case 'tower-collapsed':
      return event.seat === null
        ? `塔在第 ${event.height} 層倒塌了。`
        : `${who(event.seat)}在第 ${event.height} 層把塔弄倒了${words.penalty}。`;
    case 'tower-cut':
      return `${words.block}用完了，所以把塔拆到剩 ${event.height} 層。`;
    case 'card-discarded':
      return `${who(event.seat)}棄掉了${named(event.card)}。`;
    case 'discard-owed':
      return `${who(event.seat)}下回合要棄一張牌。`;
    case 'actions-forfeited':
      return `${who(event.seat)}無事可做，失去了 ${event.actions} 個行動。`;
    case 'energy-counted':
      return event.energy > 0 ? `${who(event.seat)}有 ${event.energy} 點電力可用。` : null;
    case 'cities-won': {
      if (event.cities.length === 0) return null;
      const stars = event.cities.reduce((sum, city) => sum + city.stars, 0);
      return `${who(event.seat)}供電給${listed(event.cities.map(cityName))}，獲得 ${stars} 顆星。`;
    }
    case 'last-round':
      return '城市不夠補了，進入最後一輪。';
    case 'stalemate-warning':
      return '如果再一輪沒有人贏得城市或興建電廠，遊戲就會結束。';
    case 'game-over':
      return `${listed(event.result.winners.map(who))}贏得了遊戲。`;
    case 'supply-refilled':
    case 'cities-dealt':
    case 'discards-turned-up':
    case 'blocks-required':
    case 'block-stacked':
    case 'tower-rebuilt':
    case 'events-discarded':
      return null;
  }
};

const refusal: Language['refusal'] = (refused, seats, words) => {
  switch (refused.reason) {
    case 'game-over':
      return '遊戲已經結束。';
    case 'not-your-decision':
      return `請等${seats[refused.decider]!.name}完成。`;
    case 'wrong-step':
      return {
        action: '請先執行下一個行動。',
        paying: '請先付完啟動電廠的費用。',
        reward: '請先從供應區拿免費的牌，或是放棄。',
        stacking: '要先把塔疊完。',
        discarding: '請先棄一張手牌。',
        cities: '你的三個行動都用完了。',
      }[refused.step];
    case 'not-in-supply':
      return '那張牌已經不在供應區了。';
    case 'not-in-hand':
      return '那張牌不在你手上。';
    case 'hand-full':
      return `你的手牌已達 ${refused.limit} 張的上限。請先打出或用掉一張。`;
    case 'resource-not-playable':
      return `${words.fuel}不能打出，要在啟動電廠時支付。`;
    case 'not-a-plant':
      return '只有電廠可以興建。';
    case 'not-an-event':
      return '那張牌不是事件。';
    case 'wrong-target':
      return '這個事件不能指定那個目標。';
    case 'no-city-in-row':
      return '已經沒有城市可選了。';
    case 'no-plant-in-supply':
      return '供應區沒有電廠。';
    case 'rival-not-ahead':
      return `${seats[refused.rival]!.name}的城市沒有比你多。`;
    case 'rival-has-no-plants':
      return `${seats[refused.rival]!.name}沒有電廠，無電可買。`;
    case 'no-plants':
      return `你還沒有興建${plant(refused.source)}。`;
    case 'already-activated':
      return words.alreadyRun(SOURCES[refused.source]);
    case 'wrong-plant-count':
      return `你最多只能啟動 ${refused.most} 座電廠。`;
    case 'no-such-price':
      return '這些電廠用不了那麼多張牌。';
    case 'not-enough-fuel':
      return words.fuelShort(refused.source, refused.needed, refused.held);
    case 'not-enough-cards':
      return `需要 ${refused.needed} 張牌，你還差 ${refused.needed - refused.held} 張。`;
    case 'fuel-owed':
      return `下一張必須是${words.fuels[refused.source === 'gas' ? 'gas' : 'nuclear'].inSentence}。`;
    case 'city-not-in-row':
      return '那座城市已經不在城市列了。';
    case 'not-enough-energy':
      return `這些城市需要 ${refused.needed} 點電力，你只有 ${refused.energy} 點。`;
  }
};

type Hinted = Parameters<Language['hint']['given']>;

function hintedMove(...[{ move }, { view, words }]: Hinted): string {
  if (move.type === 'activate') return `啟動 ${plants(move.source, move.plants)}`;
  if (move.type === 'decline') return '放棄免費的牌';
  if (move.type === 'claim-cities') {
    return table.panel.claimTitle(
      view.cityRow.filter(({ id }) => move.cities.includes(id)).map(cityName),
    );
  }
  const verbs = { take: '拿', build: '興建', 'play-event': '打出', pay: '支付', discard: '棄掉' };
  const card = [...view.hand, ...view.supply].find(({ id }) => id === move.card)!;
  return `${verbs[move.type]}${quoted(card, words)}`;
}

function hintedReason(...[{ reason }, { seats }]: Hinted): string {
  switch (reason.why) {
    case 'reaches-cities': {
      const risk = 1 - reason.chance;
      const caveat = risk < 0.01 ? '' : `，風險 ${table.percent(risk)}`;
      return `這樣本回合就能拿下${listed(reason.cities.map(cityName))}${caveat}`;
    }
    case 'adds-plant':
      return `多一座${plant(reason.source)}，之後的回合更容易贏得城市`;
    case 'stocks-fuel':
      return `啟動${plant(reason.fuel)}時會用到它`;
    case 'denies-fuel':
      return `${seats[reason.rival]!.name}需要它來啟動${plant(reason.fuel)}`;
    case 'keeps-event':
      return '它值得留到之後的回合';
    case 'stocks-cards':
      return '多的牌可以用來支付啟動電廠的費用';
    case 'slows-rival':
      return `讓${seats[reason.rival]!.name}去冒倒塌的風險`;
    case 'raises-tower':
      return `留一座 ${reason.height} 層的塔給下一位玩家`;
    case 'least-harm':
      return '現在做什麼都沒多少好處，這樣損失最小';
    case 'least-missed':
      return '這是你最用不到的牌';
    case 'most-stars':
      return `沒有別的選法能超過 ${reason.stars} 顆星`;
    case 'delays-end':
      return '再多拿，遊戲就會在對手領先時結束';
  }
}

const hint: Language['hint'] = {
  ask: '提示',
  thinking: '高手思考中……',
  failed: '聯絡不上高手，請再試一次。',
  given: (...hinted) => `${hintedMove(...hinted)}：${hintedReason(...hinted)}。`,
};

const carbonShortcuts: Language['carbonShortcuts'] = {
  table: {
    title: '牌桌上',
    shortcuts: [
      { keys: ['方向鍵'], does: '在卡牌之間移動' },
      { keys: ['Enter', '空白鍵'], does: '拿起卡牌，再按一次確認' },
      { keys: ['Esc'], does: '放回去' },
      { keys: ['I'], does: '閱讀卡牌全文' },
      { keys: ['H'], does: '要求提示' },
      { keys: ['S'], does: '移到供應區' },
      { keys: ['C'], does: '移到城市' },
      { keys: ['P'], does: '移到你的電廠' },
      { keys: ['Y'], does: '移到你的手牌' },
      { keys: ['R'], does: '移到對手' },
    ],
  },
  tower: (shape) => ({
    title: '疊塔時',
    shortcuts: [
      { keys: ['方向鍵'], does: '瞄準，加按 Shift 移動較多' },
      { keys: ['空白鍵'], does: '按住下降，放開就鬆手' },
      { keys: ['Esc'], does: '把手再抬起來' },
      { keys: ['Q', 'E'], does: '旋轉' },
      ...(shape === 'hex' ? [{ keys: ['F'], does: '切換平放與直立' }] : []),
      { keys: ['A', 'D'], does: '環視塔的四周' },
    ],
  }),
};

// The tower games' rules and guides

const carbonRules: Language['carbonRules'] = {
  chapters: {
    goal: '遊戲概念',
    turn: '你的回合',
    cards: '卡牌',
    tower: '塔',
    rulings: '裁定',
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
  end: '遊戲結束',
  turn: {
    title: '三個行動，然後供電',
    paragraphs: [
      '每個行動可以是拿牌、出牌或啟動。三個都要用完，順序不限，也可以重複。接著結算電力，贏得供應得起的城市。',
    ],
  },
  take: ({ fullHand, handLimit }, words) => ({
    title: '拿牌',
    paragraphs: [
      `從供應區選一張正面朝上的牌。供應區要等你的回合結束，才會補回 ${SUPPLY} 張。`,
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
  green: {
    title: '接著加上綠電',
    paragraphs: [
      `綠能電廠不花行動，也不用燃料。水力產生 ${HYDRO} 點電力；太陽能與風力則看天氣，也就是牌庫頂那張牌背面的數字。`,
    ],
  },
  cities: {
    title: '然後贏得城市',
    paragraphs: [
      '把電力分配給城市列中的任意幾座城市，只要足以滿足需求的總和即可。剩下的電力不會保留。之後補上新的城市。',
    ],
  },
  plants: { title: '電廠', paragraphs: ['大數字是電廠產生的電力，下方是啟動一次所需的牌與碳排。'] },
  events: {
    title: '事件',
    paragraphs: ['以下是內建牌組的事件。每張花一個行動打出，效果只有一次。'],
  },
  stacking: ({ block }) => ({
    title: `怎麼疊${block}`,
    points: [
      '用滑鼠、手指拖曳或方向鍵瞄準。',
      '按住滑鼠鍵、「按住下降」或空白鍵，碰到塔時放開。',
      '塔越高，手晃得越厲害，但不時會穩下來。等指示盤上的圓點進入綠區，再開始下降。',
    ],
  }),
  collapse: '倒塌',
  fallen: ({ block }) =>
    `塔可以滑動、傾斜、搖晃。但只要有任何${block}掉下來，即使是你正在放的那個，就算倒塌。這時：`,
  tower: '補充說明',
  towerPoints: ({ block }) => [
    `每個${block}都要疊在最上面那個之上，放好就不能再動。`,
    `如果 ${CARBON} 個${block}全都疊上去了，就拿下最上面的 ${CARBON / 2} 個，繼續遊戲。`,
    '設置遊戲時，任何玩家都可以在「疊塔輔助」裡讓手更穩，或請助手代疊。',
  ],
  rulings: {
    title: '我們的裁定',
    paragraphs: ['原版規則沒有說明的地方，我們這樣處理。'],
    points: [
      '電廠在興建的當回合就能啟動，新的綠能電廠也會立刻發電。',
      '天氣在你最後一個行動之後、補充供應區之前判定。沒有牌庫時，天氣為 0。',
      '牌庫用完時，把棄牌堆洗成新的牌庫。如果連棄牌都沒有，供應區就不補滿。',
      '「任意牌」可以是電廠、事件或資源。每座電廠可以用不同的方式支付。',
      '供應得起的城市，你也可以不拿。',
      '需要指定城市、對手或電廠的事件，沒有目標就不能打出。',
      '稽查以打出時對手的燃煤電廠數計算。',
      '被稽查的玩家在下一次真正進行的回合開始時，先疊完才能行動。塔若倒了，就算他弄倒的。',
      '倒塌後，必須棄牌的玩家各自選擇要棄哪一張。沒有手牌就不必棄。',
    ],
  },
  houseRules: {
    title: '自訂規則',
    paragraphs: ['原版遊戲沒有這些規則。我們加上它們，是為了避免遊戲卡住。'],
    points: ['連續整整 5 輪沒有人贏得城市或興建電廠，遊戲就結束並計分。前一輪會先提出警告。'],
  },
  credit: '關於原作',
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
      { name: '三個行動之後', fact: '加上綠電，贏得城市。剩下的電力不保留。' },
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

const TURN_LOST = '你的回合結束。本回合的電力全部作廢，綠電也一樣，已支付的牌不會退還。';

const powerFailureRules: Language['powerFailureRules'] = {
  setUp: [
    '每位玩家發 5 張牌，供應區另放 6 張，城市列的城市比玩家人數多一座。除非難度另有設定，塔一開始有 3 層。起始玩家由抽籤決定。',
  ],
  end: [
    '某個回合結束時，如果城市列補不滿，其他玩家各再進行一個回合。星星最多的人獲勝。平手時比電廠數（含綠能電廠），再平手就共享勝利。',
  ],
  wonCities: '贏得的城市面朝下放置：對手知道你有幾座，但不知道有幾顆星。',
  resources: {
    title: '燃料',
    paragraphs: [
      '燃煤電廠什麼牌都能燒。燃氣與核能電廠有專用的燃料，任意 2 張牌可以代替其中 1 張。核能電廠至少要有一張真正的燃料牌。',
    ],
  },
  penalty: [TURN_LOST, '正在興建的電廠回到你手上。', '每個人棄一張牌，然後重新立一座塔。'],
  tower: [
    '積木可以平放，也可以用側面直立。直立的積木上面比較難疊，是留給下一位玩家的陷阱。',
    '開啟「撞桌」時，塔可能在行動之間被震倒。如果是某位等待中的玩家撞的，他棄一張牌；如果不怪任何人，每個人都棄一張。回合照常繼續。',
  ],
  rulings: [
    '每次拿牌之前計算手牌數。就算那個積木掉了，牌還是歸你。',
    '因事件獲得的牌不必疊積木。',
    '「節能獎勵」持續到你的回合結束。多張可以累加，需求最低降到 0。',
    '只有在沒有任何合法行動時，才會失去行動。',
    '讓城市列補不滿的那位玩家，不會再有回合。',
  ],
  houseRules: [],
  facts: [
    { name: '倒塌', fact: '你的回合結束，沒有電力。每個人棄一張牌。' },
    { name: '結束', fact: '城市列補不滿時，其他人各再一回合。星星最多者獲勝。' },
  ],
};

const powerOnRules: Language['powerOnRules'] = {
  setUp: [
    '每位玩家發 5 張牌，供應區另放 6 張，棄牌堆放 10 張，城市列有 3 座城市。一開始沒有塔。起始玩家由抽籤決定。',
  ],
  end: ['某個回合結束時，如果城市列補不滿 3 座，遊戲立刻結束。星星最多的人獲勝，平手則共享勝利。'],
  wonCities: '贏得的城市面朝上放置，所以大家都知道分數。',
  resources: {
    title: '資源',
    paragraphs: [
      '資源不夠嗎？可以棄掉任意牌來代替，張數請看能源轉換卡。',
      '核能電廠同時需要鈾和核廢處置場。同一種牌可以當作其中任何一個，但核廢處置場不能用別的牌代替。',
    ],
  },
  penalty: [TURN_LOST, '你的下一個回合暫停。', '其他人各棄一張牌，然後清空所有方塊。'],
  tower: ['疊第一個方塊的人，可以在標示的範圍內自選位置。'],
  rulings: [
    '原版規則沒有寫燃煤的發電量，我們訂為 6。',
    '你可以花兩個行動啟動同一種電廠，但必須是不同的電廠。',
    '手牌滿 8 張時，事件就不再給你牌。事件的效果持續到回合結束。',
    '暫停的回合沒有電力，也不能贏得城市。暫停期間，別人弄倒塔時你還是要棄牌。',
  ],
  houseRules: ['沒有任何合法行動時（例如手牌已滿又全是資源），你會失去剩下的行動。'],
  facts: [
    { name: '倒塌', fact: '沒有電力，並暫停一回合。其他人各棄一張牌。' },
    { name: '結束', fact: '城市列補不滿時立刻結束。星星最多者獲勝。' },
  ],
};

const penaltyOf = ({ culpritMissesTurn }: Terms) =>
  culpritMissesTurn
    ? '把塔弄倒，你的回合就結束，沒有任何電力。你還要暫停一回合，其他人各棄一張牌。'
    : '把塔弄倒，你的回合就結束，沒有任何電力。每個人棄一張牌，然後重新立一座塔。';

const carbonGuide: Language['carbonGuide'] = {
  goal: {
    title: '點亮城市',
    text: '在一個回合內發出城市所需的電力，它的星星就是你的。星星最多的人獲勝。',
  },
  take: {
    title: '拿一張牌',
    text: '每回合有三個行動。第一個行動：選供應區的燃煤電廠，再按「拿牌」。',
  },
  build: ({ buildBlocks }, words) => ({
    title: '興建電廠',
    text:
      buildBlocks > 0
        ? `選手上的燃煤電廠來興建。施工會排碳：要在塔上疊 ${blocks(buildBlocks, words)}。`
        : '選手上的燃煤電廠來興建。只要花一個行動，它就永遠是你的。',
  }),
  run: ({ plants: { coal } }, words) => ({
    title: '啟動電廠',
    text: `選你建好的燃煤電廠。啟動它會燒掉任意一張手牌，產生 ${coal.energy} 點電力，但你得疊 ${blocks(coal.blocks, words)}。`,
  }),
  runAgain: {
    title: '為城市發電',
    text: '電力不能留到下個回合。再啟動一次燃煤電廠，在第三個行動之後拿下城市。',
  },
  claim: (energy) => ({
    title: '贏得城市',
    text: `行動用完了，你發了 ${energy} 點電力。已經幫你選好最划算的城市，按「結束回合」就能贏得它。`,
  }),
  rival: {
    title: '對手的回合',
    text: '供應區、城市和塔都是大家共用的。你留下的塔越高，下一位玩家就越危險。',
  },
  green: {
    build: {
      title: '發展綠能',
      text: '興建手上的綠能電廠。風力、太陽能和水力每回合都會發一點電，不花行動，也不用燃料。',
    },
    about: {
      title: '綠能電廠',
      text: '風力、太陽能和水力電廠建好後，每回合都會發一點電，不花行動，也不用燃料。',
    },
  },
  weather: (weather) => ({
    title: '留意天氣',
    text: `牌庫頂牌背的數字就是天氣。現在每座風力或太陽能電廠產生 ${weather} 點電力。天氣會隨著抽牌改變。`,
  }),
  event: {
    play: {
      title: '打出事件',
      text: '花一個行動，事件就照牌上寫的生效一次。選手上的事件讀一讀，再把它打出。',
    },
    about: {
      title: '事件',
      text: '花一個行動，事件就照牌上寫的生效一次。點選任何一張牌都能閱讀全文。',
    },
  },
  fuel: ({ handLimit, fullHand }, words) => ({
    title: '卡牌就是燃料',
    text: fullHand
      ? `燃氣和核能比燃煤乾淨，用專用的燃料牌最划算。但別囤牌：手上有 ${fullHand.from} 張以上時，拿牌就要疊一個${words.block}。`
      : `燃氣和核能比燃煤乾淨，用專用的資源牌最划算。手牌最多 ${handLimit} 張。`,
  }),
  topple: {
    run: {
      title: '來闖個禍',
      text: '再啟動一次燃煤電廠。確認之前，你會看到倒塌的風險。這座塔很溫和，風險很小，所以這一次我們特地讓桌子搖搖晃晃。',
    },
    stack: ({ block }) => ({
      title: '讓塔倒下',
      text: `把這個${block}疊上去，然後看著：這張搖晃的桌子快撐不住了。正式遊戲的桌子比較穩。`,
    }),
  },
  penalty: (terms) => ({ title: '塔倒了會怎樣', text: penaltyOf(terms) }),
  fallen: (terms) => ({ title: '這就是倒塌', text: penaltyOf(terms) }),
  rivalFell: ({ culpritMissesTurn }) => ({
    title: '對手把塔弄倒了',
    text: culpritMissesTurn
      ? '對手的回合結束，沒有電力，還要暫停一回合。其他人各棄一張牌，也就是你。'
      : '對手的回合結束，沒有電力。每個人都要棄一張牌，你也不例外。',
  }),
  discard: { title: '為倒塌付出代價', text: '選一張用不到的手牌，再按「棄牌」。' },
  stack: {
    first: ({ block }) => ({
      title: `疊一個${block}`,
      text: '用滑鼠、拖曳或方向鍵瞄準正中央。按住（大按鈕、滑鼠鍵或空白鍵）下降，碰到時放開。',
    }),
    second: ({ block }) => ({
      title: '抓準晃動的時機',
      text: `你的手會晃，塔越高晃得越厲害。等指示盤上的圓點進入綠區再下降，${block}就會在手最穩的時候落下。`,
    }),
    more: (height, { block }) => ({
      title: '保持筆直',
      text: `塔現在有 ${height} 層。${block}一碰到就放手：太早會摔下去，太晚會拖動下面那個。`,
    }),
    assisted: ({ block }) => ({
      title: '助手幫你疊',
      text: `助手會把每個${block}疊到真正的塔上，所以還是可能弄倒。正式遊戲裡，任何玩家都能使用這項輔助。`,
    }),
  },
  fetch: (card, words) => ({
    title: `拿${quoted(card, words)}`,
    text: '下一步會用到它。在供應區選它，再按「拿牌」。',
  }),
  spare: {
    title: '隨意拿一張牌',
    text: '每個行動都必須用掉，而且牌不會白拿：任何牌都能用來支付啟動電廠的費用。',
  },
  stuck: {
    title: '隨意走一步',
    text: '你現在不能拿牌。請出牌或啟動電廠；「提示」會告訴你一步好棋。',
  },
  farewells: {
    'power-failure':
      '城市列補不滿時，其他人各進行最後一回合，星星最多的人獲勝。「提示」和「遊戲規則」隨時都能用。',
    'power-on': '城市列一補不滿，遊戲就結束，星星最多的人獲勝。「提示」和「遊戲規則」隨時都能用。',
  },
};

// Reactor 99

const load = (adds: number) => ({ name: `負載 ${adds}`, figure: `+${adds}`, gist: `加 ${adds}` });

const REACTOR_CARDS: Language['reactor']['cards'] = {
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

const reactor: Language['reactor'] = {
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
  round: table.prompt.round,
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
    playing: '出牌中',
    owesTwo: '出兩張',
    next: '下一位',
    out: '出局',
    held: table.cards,
    played: (played) => `剛才打出${reactorCards(played)}`,
  },
  hand: {
    of: handOf,
    hidden: table.hiddenCard,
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
  hint: {
    ...hint,
    thinking: '高手算牌中……',
    given({ move, reason }, hand) {
      const order =
        move.type === 'play'
          ? `打出${asPlayed(hand.find(({ id }) => id === move.card)!.kind, move.value)}`
          : REACTOR_MOVES[move.type];
      const because = {
        'only-move': '你只能這麼做',
        'sheds-number': '趁還出得了，先把數字牌脫手',
        'sheds-two': '它可以順便帶走第二張牌',
        squeezes: '之後下一位玩家的數字牌多半出不了',
        burdens: '下一位玩家得找出兩張能出的牌',
        'makes-room': '替你自己的數字牌騰出空間',
        'holds-on': '這是你最捨得用的安全牌',
        'keeps-cards': '這些牌之後還用得到',
      }[reason.why];
      return `${order}：${because}。`;
    },
  },
  score: {
    graph: '各輪的火花標記',
    summary: (rounds, turns) => `這個班共進行了 ${rounds} 輪、${turns} 個回合。`,
  },
  shortcuts: {
    title: '反應爐前',
    shortcuts: [
      { keys: ['←', '→'], does: '在卡牌之間移動' },
      { keys: ['Enter'], does: '打出這張牌' },
      { keys: ['H'], does: '要求提示' },
    ],
  },
  rules: {
    basics: {
      title: '遊戲概念',
      example: (meter, total, fits) => `${meter} ${fits ? '變成' : '不能變成'} ${total}`,
      goal: {
        title: '撐到最後',
        paragraphs: [
          '別讓反應爐的讀數超過 99，同時讓下一位玩家無牌可出。最後還有火花標記的人獲勝。',
          '每個人一開始有三張牌和三枚標記。讀數從 0 開始，依順時針方向出牌。',
        ],
      },
      turn: {
        title: '出一張牌',
        paragraphs: [
          '每張牌下方寫著打出後的讀數。打出一張能出的牌，再把手牌補回三張。',
          '讀數越高，數字牌越難出，但有盾牌的牌永遠能出。先把數字牌脫手，把盾牌留著。',
        ],
      },
      meltdown: {
        title: '爐心熔毀',
        paragraphs: [
          '沒有牌能出，你就超載了：亮出手牌，失去一枚標記。60 張牌全部洗勻重發，由你從 0 開始新的一輪。',
        ],
      },
    },
    cards: {
      title: '卡牌',
      copies: (name, count) => `${name} ×\u00a0${count}`,
      numbers: {
        title: '41 張數字牌',
        points: [
          '「負載」會加上牌面的數字。4 有四張，7 有三張，10 有八張，5、6、8、9 各五張。',
          '「火花」加 1 或 11：點它的左半邊或右半邊。',
          '「超頻」加 7。補牌之前，你可以再出一張能出的牌，再出一張「超頻」也行。',
        ],
      },
      levers: {
        title: '10 張會改變讀數的安全牌',
        points: [
          '「排放蒸氣」減 10，最低到 0。',
          '「全面重置」讓讀數歸 0。',
          '「衝上紅線」讓讀數變成 99。',
        ],
      },
      zeros: {
        title: '9 張不改變讀數的安全牌',
        points: [
          '打出「踢皮球」後，下一位玩家必須連出兩張牌，中間不能補牌。第二張出不了，就會超載。',
          '「極性反轉」讓出牌方向反過來。兩人遊戲時沒有影響。',
          '「喝杯咖啡」只是讓你混過這個回合。',
        ],
      },
    },
    finePoints: {
      title: '細則',
      topics: [
        {
          title: '什麼牌能出',
          points: [
            '剛好 99 可以出。只要有牌能出，就必須出牌。',
            '「超頻」多的那張可以不出，所以不會害你超載。',
          ],
        },
        {
          title: '必須出兩張時',
          points: [
            '其中一張可以是你自己的「踢皮球」。你還是要出滿兩張，接著下一位玩家要出兩張，不會累加。',
            '「超頻」多的那張不算在這兩張之內。',
            '如果你同時反轉，就改由新方向的下一位出兩張。反轉兩次則互相抵銷。',
          ],
        },
        {
          title: '牌庫抽完時',
          points: [
            '用手上的牌繼續玩，沒有手牌的人跳過。',
            '被「踢皮球」時，有幾張就出幾張。一張都沒有，皮球就傳給下一位。',
            '如果所有人的牌都出完，就重新發牌，沒有人受罰，並由順時針的下一位先出。',
          ],
        },
        {
          title: '新的一輪',
          points: [
            '一律從順時針開始，沒有人欠牌。',
            '如果超載的玩家出局了，由順時針的下一位先出。',
          ],
        },
      ],
    },
  },
  guide: {
    goal: {
      title: '盯緊讀數',
      text: '每張牌都會影響這個讀數，而它絕不能超過 99。如果你沒有牌能出，反應爐就在你值班時爆炸。',
    },
    number: {
      title: '出一張數字牌',
      text: '每張牌下方寫著打出後的讀數。點這張把它打出，你會再抽一張。',
    },
    spark: {
      title: '「火花」是 1 或 11',
      text: '左半邊加 1，右半邊加 11。現在空間還很多，就把它當作 11 吧。',
    },
    safe: {
      title: '留著安全牌',
      text: '有盾牌的牌就算在 99 也能出。早點把數字牌脫手，這些留到讀數高的時候再用。',
    },
    redline: {
      title: '設下陷阱',
      text: '「衝上紅線」讓讀數直接變成 99。打出它，對手就只能靠安全牌保命。',
    },
    holdOn: {
      title: '沉住氣',
      text: '繼續打出能出的牌，直到有人無牌可出。拿不定主意時，可以看提示。',
    },
    buck: {
      title: '踢皮球',
      text: '這張安全牌不加讀數，還會逼對手出兩張牌，而且兩張都得能出才行。',
    },
    watch: { title: '對手的回合', text: '留意讀數。對手打出的牌會留在他的頭像旁邊。' },
    meltdown: {
      title: '爐心熔毀！',
      text: '沒有牌能出，就要亮出手牌，失去一枚火花標記。三枚都沒了就出局，留到最後的人獲勝。',
    },
    farewell: '整個遊戲就是這樣。規則裡列出了每一張牌，最多可以六個人玩。',
  },
};

// The Tower Lab

const BAND_RANGE = `${BAND.low}–${BAND.high}`;
const height = (count: number) => (count > BOX ? `${BOX}+` : String(count));

type Describe = Language['lab']['charts']['histogram']['describe'];
type Summary = Parameters<Describe>[0][number]['summary'];

function describing(chart: string, say: (summary: Summary) => string): Describe {
  return (series) =>
    series.length === 0
      ? `${chart}，執行試驗後才有內容。`
      : `${chart}。${series.map(({ name, summary }) => `${name}：${say(summary)}。`).join('')}`;
}

const lab: Language['lab'] = {
  title: difficulty.lab,
  leave: '回到遊戲架',
  cancel: '取消',
  percent,
  height,
  hands: LEVELS,
  built: (towers) => `已疊 ${towers} 座塔`,
  failed: (cause) =>
    `背景工作停止了，這次執行沒有完成${cause ? `（${cause}）` : ''}。請再試一次，或重新載入頁面。`,
  bench: {
    tools: '即時的塔',
    stack: '自己疊',
    watch: '看示範',
    xRay: '透視',
    bump: '撞桌子',
    newTower: '重新疊',
    watching: (hand) => `模擬手：${LEVELS[hand]}`,
    practising: (tower) => `第 ${tower} 座練習塔`,
    bumped: '碰！',
    full: '全部都疊上去了！',
  },
  tools: { label: '工具', names: { trials: '試驗', tune: '自動調整', hand: '測量我的手' } },
  trials: {
    hand: '模擬手',
    towers: '塔數',
    seed: '亂數種子',
    badSeed: (largest) => `亂數種子必須是 0 到 ${largest} 的整數。相同的種子會疊出相同的塔。`,
    rival: '比較對象',
    noRival: '不比較',
    run: '執行試驗',
    progress: (built, total) => `${built}/${total} 座塔`,
    about: '模擬手會一座接一座地疊，看看這個難度能疊多高。',
    verdict({ median: { value }, towers }) {
      if (value < BAND.low) return `${towers} 座塔，通常比規則書建議的矮。`;
      return `${towers} 座塔，通常${value > BAND.high ? '比規則書建議的高' : '和規則書建議的差不多高'}。`;
    },
    stopped: (built, total) => `疊了 ${total} 座中的 ${built} 座後停止。`,
    stale: '結果已過時：設定改過了。',
    summary: {
      label: '試驗摘要',
      preset: '難度',
      median: '高度中位數',
      spread: '八成倒在',
      inBand: `倒在 ${BAND_RANGE} 層`,
      range: (low, high) => `${low}–${high}`,
      interval: (low, high) => `(${low.replace('%', '')}–${high})`,
    },
    figures: {
      button: '表格',
      label: '數據表格',
      title: '圖表的數據',
      about: '占所有塔的比例，附 95% 信賴區間。沒有塔倒塌的高度不列出。',
      caption: (name, towers) => `${name}，${towers} 座塔`,
      height: '層數',
      fell: '在此倒塌',
      standing: '仍然站著',
      neverFell: `全部 ${BOX} 層`,
      notApplicable: '–',
    },
    csv: { button: 'CSV', label: '匯出 CSV', file: (preset) => `${preset} 試驗結果` },
  },
  charts: {
    band: '規則書',
    empty: '執行試驗後就會畫出圖表。',
    intervals: '附 95% 信賴區間',
    neverFell: height(BOX + 1),
    histogram: {
      title: '在各高度倒塌的塔',
      describe: describing(
        '高度直方圖',
        ({ median, inBand }) =>
          `中位數是 ${height(median.value)} 層，${percent(inBand.value)} 倒在 ${BAND_RANGE} 層`,
      ),
    },
    survival: {
      title: '在各高度仍站著的塔',
      describe: describing(
        '存活曲線',
        ({ p10, p90 }) => `到 ${height(p10)} 層時倒了一成，到 ${height(p90)} 層時倒了九成`,
      ),
    },
  },
  tune: {
    about: '告訴實驗室你希望塔能疊多高，它會調整晃動和桌面，直到達成為止。',
    target: {
      name: '目標高度',
      about: `指中位數：到這一層時，有一半的塔已經倒了。規則書建議 ${BAND_RANGE} 層。`,
      value: (count) => `${count} 層`,
      end: height,
    },
    start: '開始調整',
    steps: [
      '模擬手用你的設定疊塔。',
      '實驗室把設定調難或調簡單，再試一次。',
      '你會看到哪些設定要改。在你接受之前，什麼都不會變。',
    ],
    tries: '目前的嘗試',
    probe: (tried, towers, median) =>
      `第 ${tried} 次：${towers} 座塔的中位數是 ${height(median)} 層`,
    reached: (median) => `找到了：另外疊一批塔，中位數是 ${height(median)} 層。`,
    outOfReach: (target, nearest) =>
      `中位數達不到 ${target} 層，最接近的是 ${height(nearest)} 層。請換一種模擬手，或修改積木。`,
    cancelled: '已取消調整，設定沒有任何改變。',
    setting: '設定',
    before: '調整前',
    after: '調整後',
    noChange: '目前的設定已經能達到這個高度。',
    stale: '調整開始後你又改了設定。請重新調整，把這些變更算進去。',
    adopt: '採用這些設定',
  },
  presets: {
    title: '難度',
    standing: { builtIn: '內建難度', saved: '已儲存的難度', unsaved: '未儲存的難度' },
    builtIn: '內建',
    yours: '自訂',
    none: '還沒有。拉動滑桿再按「儲存」，它就會出現在這裡和遊戲設置中。',
    ownVersionOf: (name) => `我的${name}`,
    setAside: (name) => `「${name}」沒有儲存。`,
    undo: '找回來',
    damaged: '損毀的難度',
    rename: (name) => `重新命名「${name}」`,
    newName: '新名稱',
    keepName: '使用這個名稱',
    duplicate: (name) => `複製「${name}」`,
    export: ownFiles.export,
    delete: ownFiles.delete,
    deleteForGood: '永久刪除',
    refused: `沒有任何變更：${NO_STORAGE}。`,
    import: '匯入檔案',
    badFile: saves.notImported,
  },
  save: {
    button: '儲存',
    title: '儲存這個難度',
    name: '名稱',
    about: '它會保存在這部裝置上，設置遊戲時可以選用。',
    taken: (other) =>
      `已經有同名的難度了。你可以取代它，或兩個都保留，並把這個命名為「${other}」。`,
    replace: '取代',
    keepBoth: '都保留',
    refused: `沒有儲存成功：${NO_STORAGE}。請改為下載檔案。`,
  },
  share: {
    button: '分享',
    title: '分享這個難度',
    qr: '連結的 QR 碼',
    link: (name) => `「${name}」的連結`,
    copy: '複製連結',
    copying: {
      waiting: '整個難度設定都在連結裡，不會上傳任何東西。',
      copied: '已複製。',
      selected: '這個瀏覽器不允許自動複製。連結已經選取，請從這裡複製。',
    },
    onlyHere:
      '這個網址只能在這部電腦上使用。要給其他裝置，請傳送檔案，或加上 --host 啟動遊戲，再開啟它顯示的網址。',
    download: '下載檔案',
    badLink: (cause) => `無法開啟連結裡的難度：${cause}。已改用「標準」。`,
  },
  play: {
    button: '來玩一局',
    noGame: '遊戲架上沒有遊戲使用這個難度的積木。請選另一種形狀並修改任一項設定，就能用來玩了。',
  },
};

const length = { value: (widths: number) => `積木寬的 ${finePercent(widths)}`, end: finePercent };
const FACES = { flat: '平放', upright: '直立' };
const timeLimit = (limit: number | null) => (limit === null ? '不限' : `${limit} 秒`);

const labSettings: Language['labSettings'] = {
  label: '設定',
  shape: '積木的形狀',
  shapes: SHAPES,
  borrowed: (shape) =>
    `這個難度沒有${SHAPES[shape]}的設定，所以顯示的是「標準」的數值。修改任一項，就會成為它自己的設定。`,
  duringPractice: '不論這裡怎麼設定，練習塔一律使用「標準」。',
  groups: { hand: '手', blocks: '積木', table: '桌面' },
  sway: { name: '晃動', about: '桌上沒有積木時，手飄移的幅度。', ...length },
  swayPerBlock: { name: '隨高度晃動', about: '塔每高一層所增加的晃動。', ...length },
  swayPerSecond: {
    name: '隨時間晃動',
    about: '手懸在空中時，晃動增加的速度。',
    value: (share) => `每秒 ${finePercent(share)}`,
    end: finePercent,
  },
  timeLimit: {
    name: '時間限制',
    about: '時間一到，手就會放開。',
    value: timeLimit,
    end: timeLimit,
  },
  start: {
    name: '起始積木',
    about: '事先疊好的積木，由下往上排列。點一下可以翻面。',
    value: (count) => `${count} 個`,
    end: figure,
    faces: FACES,
    block: (block, face) => `將第 ${block} 個起始積木翻面，目前是${FACES[face]}`,
  },
  faces: {
    name: '允許的擺法',
    about: '直立的積木是用窄的側面站著。',
    rules: { any: '都可以', flat: '只能平放', upright: '只能直立' },
  },
  thickness: {
    name: '厚度',
    about: '越厚，平放時越高，直立時越穩。',
    value: (widths) => `寬度的 ${finePercent(widths)}`,
    end: finePercent,
  },
  friction: { name: '摩擦力', about: '低了會滑，高了像橡膠。', value: figure, end: figure },
  tableSoftness: {
    name: '桌面軟度',
    about: '桌面軟，高塔就會搖晃、傾斜。',
    value: (share) => (share === 0 ? '堅硬' : finePercent(share)),
    end: finePercent,
  },
  chance: {
    name: '撞桌',
    about: '遊戲中每個行動之前，桌子被撞的機率。試驗不含撞桌。',
    value: (share) => (share === 0 ? '關' : `${finePercent(share)} 的行動`),
    end: (share) => (share === 0 ? '關' : finePercent(share)),
  },
  strength: {
    name: '撞擊力道',
    about: '桌子被撞時移動的距離。可以按「撞桌子」試試。',
    ...length,
  },
};

const labHand: Language['labHand'] = {
  about: '找出適合你的難度，以及能讓小孩和大人同疊一座塔的輔助。',
  steps: (towers) => [
    `盡你所能，疊最多 ${towers} 座練習塔。`,
    '實驗室會測量你的準度和時機，做出一隻和你一樣的模擬手。',
    '這隻手會試遍每種難度，預測你能疊多高。',
  ],
  start: '開始練習',
  again: '再練習一次',
  practising: '練習',
  howTo: '瞄準正中央，等晃動平穩時下降，積木一碰到就放手。',
  recorded: (count) => `已測量 ${count} 個積木`,
  heights: (heights) => `你目前各座塔的層數：${heights.map(height).join('、')}。`,
  more: (count) => `至少要再疊 ${count} 個積木才能測量。`,
  enough: '已經足夠初步測量了。疊得越多，結果越準。',
  finish: '立即測量',
  predicting: (towers) => `預測中：${lab.built(towers)}`,
  predict: '預測我的高度',
  errors: {
    title: (count) => `你的手（根據 ${count} 個積木）`,
    like: { novice: '像新手', regular: '像熟手', expert: '像高手' },
    aimError: {
      name: '準度',
      say: ({ aimError }) => `和理想位置的差距，通常在積木寬的 ${percent(aimError)} 以內。`,
    },
    timingError: {
      name: '時機',
      say: ({ timingError }) => `落下時和最平穩的一刻，通常相差不到 ${seconds(timingError)}。`,
    },
    releaseError: {
      name: '放手',
      say({ reactionLag, anticipation, releaseError }) {
        const late = reactionLag * (1 - anticipation);
        const when =
          Math.abs(late) < 0.02 ? '的當下' : `${late > 0 ? '之後' : '之前'} ${seconds(late)}`;
        return `你在積木碰到塔${when}放手，誤差約 ${seconds(releaseError)}。`;
      },
    },
  },
  advice: {
    heights: '你可望疊到的高度',
    preset: (name) => `「${name}」能讓你最接近規則書的 ${BAND_RANGE} 層。`,
    open: (name) => `開啟「${name}」`,
    handicap: (name) => `建議的輔助：${name}`,
    noHelp: '在「標準」難度下，你不靠輔助就跟得上熟手。',
    help: '它只讓你的手更穩、更慢、更靠近中央，幫助你跟上熟手。',
  },
  remember: {
    name: '這是誰的手？',
    button: '記住',
    stored: (name) => `記住了。設置遊戲時，在玩家的輔助裡選「${name}」即可。`,
    refused: `無法記住：${NO_STORAGE}。你還是可以在設置遊戲時選擇這項輔助。`,
    title: '已記住的手',
    forget: (name) => `移除「${name}」`,
  },
};

// Power Grid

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

const gridLog: Language['grid']['log'] = (event, seats) => {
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

const gridRefusal: Language['grid']['refusal'] = (refused) => {
  switch (refused.reason) {
    case 'cannot-afford':
      return `這樣共要 ${refused.price} 元，你的錢不夠。`;
    case 'bid-too-low':
      return `至少要出 ${refused.least} 元。`;
    case 'sold-out':
      return `市場上沒有更多${GRID_FUELS[refused.fuel]}了。`;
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
        'no-room': '你的電廠已經放滿了：每座只能存放兩次發電的燃料。',
        'fuel-short': '你的燃料不夠。',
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
  'adds-capacity': '它能讓你供電給更多城市',
  'saves-fuel': '它的燃料成本比你現有的低',
  'nothing-worth-buying': '錢用在別處更划算',
  'worth-bidding': '這座電廠對你值這個價',
  'too-dear': '再貴就不值得了',
  'weakest-plant': '少了它的損失最小',
  'cheaper-fuel': '它買回來比較便宜',
  'fuels-plants': '剛好夠你需要的電廠發電',
  'stocks-up': '趁還沒漲價，先囤一些',
  'needs-no-fuel': '這一輪多買並不划算',
  'good-home': '那裡的線路便宜，也有發展空間',
  'powers-city': '你的電力還夠供應更多城市',
  'claims-city': '先占位置，之後再供電',
  'ends-game': '這會讓本輪成為最後一輪',
  'nothing-affordable': '沒有你負擔得起的城市',
  'delays-end': '再多一座城市，遊戲就會太早結束',
  'saves-money': '把錢留到下一輪',
  'best-firing': '這樣最划算',
  'nothing-to-fire': '你目前無法供電',
};

const grid: Language['grid'] = {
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
    dumping: '電廠放不下所有的煤和石油，請捨棄一份。',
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
      if (price === null) return '燃料已售完';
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
    outlook: (capacity, lost) =>
      `剩下的電廠可供 ${capacity} 座城市${withStock('，但放不下', lost, '')}。`,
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

const gridRules: Language['gridRules'] = {
  game: {
    title: '遊戲概念',
    goal: {
      title: '供電給最多城市',
      paragraphs: [
        '你經營一家電力公司，起始資金 50 元。電廠、燃料，還有買電的城市，三者缺一不可。',
        '有人的電網夠大時，遊戲就結束。這時能供電給最多城市的人獲勝，而他不一定是電網最大的那一位。',
      ],
    },
    captions: { plant: '電廠', fuel: '燃料', cities: '三座城市', income: '收入' },
    plants: {
      title: '看懂電廠',
      points: [
        '角落的編號就是底價。',
        '燃料圖示是每次啟動要燒的量。混合電廠可任意搭配煤和石油；葉子表示不需燃料。',
        '房子裡的數字是它能供電的城市數。',
      ],
    },
    order: {
      title: '領先要付出代價',
      paragraphs: [
        '每一輪先排玩家順位：城市多的在前，平手時比最大的電廠編號。領先者得最先選電廠，卻最後才能買燃料和擴建。',
        '玩家卡上的房子是已連接的城市數，閃電是電廠可供的城市數。電網越接近遊戲結束的規模，上方的橫條就越滿。',
      ],
    },
  },
  round: {
    title: '一輪的流程',
    auction: {
      title: '競標',
      points: [
        '依順位，從現貨市場的四座電廠中選一座起標，或退出這一輪所有的競標。',
        '順時針輪流出價，放棄後就不能再標這座電廠。設定上限後，牌桌會替你每次加 1 元，直到上限。',
        '每輪最多買一座。自己選的電廠被別人標走，可以再選一座。',
        '每人最多擁有三座電廠，兩人遊戲則是四座。超過就得拆除一座舊的。',
      ],
    },
    fuel: {
      title: '燃料',
      points: [
        '依相反順位，購買自己電廠能燒的燃料。便宜的先賣，所以越晚買越貴。',
        '每座電廠可存放兩次發電的燃料。',
      ],
    },
    build: {
      title: '擴建',
      points: [
        '依相反順位連接城市，數量不限。第一座可以是任何還有空位的城市。',
        '每座城市的第一間房子 10 元，第二間 15 元，第三間 20 元，另外還要付從你的電網過去最便宜的線路費。',
      ],
    },
    house: '房子',
    links: '線路',
    price: '總價',
    power: {
      title: '供電',
      points: [
        '啟動任意幾座電廠，每座一次，再依供電的自家城市數領取收入。',
        '接著補充燃料市場。市場上編號最大的電廠放到牌庫底，再抽一張補上。',
      ],
    },
  },
  steps: {
    title: '時期與結束',
    step: {
      title: '三個時期',
      points: [
        '第 1 時期，每座城市只容納一家公司。',
        '擴建階段結束時，若有人已連接 7 座城市（兩人 10 座，六人 6 座），就進入第 2 時期。每座城市可容納兩家公司，編號最小的電廠移出市場。',
        '抽到「第 3 時期」卡的那個階段結束後，進入第 3 時期。每座城市可容納三家公司，放到牌庫底的電廠重新登場。市場縮為六座，全部可以競標，每輪移除編號最小的一座。',
      ],
    },
    end: {
      title: '遊戲結束',
      paragraphs: [
        '擴建階段結束時，若有人已連接 17 座城市（兩人 21 座，五人 15 座，六人 14 座），遊戲立即結束，不再領取收入。',
        '你的分數是以手上的電廠和燃料能供電的城市數。平手時先比資金，再比連接的城市數。',
      ],
    },
  },
  rulings: {
    title: '細則',
    topics: [
      {
        title: '競標',
        points: [
          '第一輪的順位由抽籤決定。每個人都必須買一座電廠，買完後重排順位。',
          '最後一位選電廠的玩家只要付底價。',
          '電廠售出後先補牌，買家才拆除舊電廠。剛買的電廠不能拆。',
          '整輪都沒有電廠售出時，換掉編號最小的一座。',
          '只要有人的城市數達到某座電廠的編號，它就立刻移出市場。',
        ],
      },
      {
        title: '燃料',
        points: [
          '燃料可在自己的電廠之間自由移動。拆除電廠後放不下的要捨棄；捨棄煤還是石油由你決定。',
          '電廠必須燒足燃料才能發電。',
          '燃料數量有限，玩家囤積時可能補不滿。補充時先填最貴的空格。',
        ],
      },
      {
        title: '電網',
        points: [
          '每人只有一個電網，每座城市最多蓋一間房子。也可以完全不擴建。',
          '線路可以經過本局的任何城市，已滿的也行。每次經過都要付線路費。',
          '不論哪個時期，空城的房子都是 10 元。',
        ],
      },
      {
        title: '第 3 時期與資金',
        points: [
          '若在一輪結束時才抽到「第 3 時期」卡，這一輪仍照原本的數量補充燃料。',
          '若它比第 2 時期早到，第 2 時期該移除的電廠也一併移除。',
          '除非設置時選擇公開，資金都是祕密。共用螢幕時，按住你面板上的按鈕即可查看。',
          '這裡採用原版規則，不是 Recharged 版。',
        ],
      },
    ],
  },
  reference: {
    title: '速查表',
    round: {
      title: '每一輪',
      points: [
        '順位：城市多的在前，再比最大的電廠。',
        '競標，依順位：每人最多一座。',
        '燃料，依相反順位：最多存到用量的兩倍。',
        '擴建，依相反順位：10、15 或 20 元，加上線路費。',
        '供電：燒燃料，領收入。',
      ],
    },
    bySeats: '依玩家人數',
    players: '人數',
    sizes: {
      regions: '使用的區域',
      removed: '蓋著移除的電廠',
      mostPlants: '電廠上限',
      stepTwoAt: '進入第 2 時期的城市數',
      endsAt: '遊戲結束的城市數',
    },
    refill: (fuel) => `${fuel}在第 1、2、3 時期的補充量`,
  },
  shortcuts: {
    title: '牌桌上',
    shortcuts: [
      { keys: ['←', '↑', '→', '↓'], does: '移到最近的控制項' },
      { keys: ['1', '2', '3', '4'], does: '前往電廠、燃料、地圖或玩家' },
      { keys: ['B'], does: '回到確認按鈕' },
      { keys: ['[', ']'], does: '降低或提高出價' },
      { keys: ['P'], does: '放棄' },
      { keys: ['E'], does: '拿足發電所需的燃料' },
      { keys: ['C'], does: '共用螢幕時，按住查看資金' },
      { keys: ['I'], does: '開啟收入表' },
      { keys: ['H'], does: '要求提示' },
    ],
  },
  guide: {
    goal: {
      title: '點亮大地',
      text: '你經營一家電力公司。每一輪買電廠、買燃料、連接城市，然後收錢。結束時供電給最多城市的人獲勝。',
    },
    pick: {
      title: '選一座電廠',
      text: '編號是底價，燃料圖示是它要燒的量，房子是它能供電的城市數。選這一座，然後確認。',
    },
    bid: {
      title: '加價或放棄',
      text: '放棄的話，還可以選別座電廠。記得留 30 元左右買燃料和連接城市。',
    },
    fuel: {
      title: '購買燃料',
      text: '燃料越買越貴。這個按鈕會算出你的電廠需要多少，接著付款即可。',
    },
    city: {
      title: '連接城市',
      text: '第一間房子 10 元。之後每座城市還要加上線路費，所以從線路便宜的地方開始。選這一座，然後確認。',
    },
    fire: { title: '領取收入', text: '最好的發電方式已經替你選好了。供電的城市越多，收入越高。' },
    watch: { title: '對手的回合', text: '對手的電廠、燃料和城市都是公開的，只有資金是祕密。' },
    order: {
      title: '領先要付出代價',
      text: '城市最多的人最先競標，卻最後才買燃料和擴建。有時落後一點反而划算。',
    },
    farewell:
      '每一輪都是這樣進行。之後城市會開放給第二、第三家公司；兩人遊戲在有人連接 21 座城市時結束。',
  },
};

// Power Play's cards

const PLAY_NAMES: Readonly<Record<Origin['source'], string>> = {
  linemen: '線路工班',
  glowborn: '輝光族',
  jammers: '蓋台幫',
  magpies: '喜鵲幫',
  'scrap-market': '廢料市集',
  ashfields: '灰燼原',
  switchyard: '開關場',
  'cooling-pond': '冷卻池',
  'radio-mast': '電波塔',
  'copper-yard': '銅料場',
  apprentice: '學徒',
  'pole-climber': '爬桿手',
  surveyor: '測量員',
  'wash-crew': '除汙隊',
  foreman: '領班',
  'bucket-truck': '高空作業車',
  'string-the-line': '架設線路',
  'relight-the-block': '點亮街區',
  'restart-the-turbine': '重啟渦輪',
  'hard-hats': '安全帽',
  lockout: '斷電上鎖',
  overtime: '加班',
  'ash-walker': '踏灰者',
  'rod-bearer': '持棒者',
  basker: '沐光者',
  'wall-breaker': '破牆者',
  'slag-giant': '熔渣巨人',
  'core-mother': '爐心之母',
  'seed-the-ground': '播下光種',
  'show-of-force': '展示武力',
  'vent-the-core': '爐心洩壓',
  'hot-blood': '灼熱之血',
  rampage: '橫衝直撞',
  listener: '監聽員',
  heckler: '叫囂者',
  'mast-guard': '守塔人',
  'siren-van': '警報車',
  saboteur: '破壞者',
  'night-voice': '深夜之聲',
  'own-the-airwaves': '霸占頻道',
  'dead-air': '全面靜默',
  jam: '蓋台',
  'false-orders': '假傳命令',
  feedback: '回授尖嘯',
  'decoy-signal': '誘餌訊號',
  pickpocket: '扒手',
  runner: '跑腿',
  fence: '銷贓客',
  'wire-stripper': '剝線手',
  recruiter: '挖角客',
  'copper-queen': '紅銅女王',
  'the-big-score': '幹一票大的',
  'feather-the-nest': '銜寶築巢',
  'slip-away': '溜之大吉',
  toll: '過路費',
  bribe: '收買',
  'feral-dogs': '野狗群',
  'arc-hound': '電弧獵犬',
  'rogue-drone': '失控無人機',
  'cinder-bear': '餘燼熊',
  'cable-worm': '電纜蟲',
  'rat-king': '鼠王',
  'rust-moths': '鏽蛾',
  'pylon-spider': '電塔蜘蛛',
  'hot-wind': '輻射風',
  'clean-rain': '淨雨',
  'rat-swarm': '鼠患',
  'relief-convoy': '救援車隊',
  'bread-riot': '搶糧暴動',
  looters: '趁火打劫',
  'ground-fault': '接地故障',
  'dust-storm': '沙塵暴',
  'cold-snap': '寒流',
  'stray-current': '雜散電流',
  rat: '老鼠',
};

const PLAY_TYPES = {
  agent: '幹員',
  quest: '任務',
  'power-play': '奇招',
  creature: '生物',
  token: '生物標記',
  event: '事件',
};

const PLAY_PIECES = {
  'own-agent': { one: '一名己方幹員', all: '每名己方幹員' },
  'rival-agent': { one: '一名對手幹員', all: '每名對手幹員' },
  agent: { one: '一名幹員', all: '每名幹員' },
  creature: { one: '一隻生物', all: '每隻生物' },
  enemy: { one: '一個敵人', all: '每個敵人' },
  'rival-quest': { one: '一項對手任務', all: '每項對手任務' },
};

const PLAY_PLACES = { here: '此地', chosen: '任一地點', everywhere: '每個地點' };

const PLAY_MEASURES: Readonly<Record<Measure, (least: number) => string>> = {
  'agents-here': (least) => `你在此地有至少 ${least} 名幹員`,
  'power-here': (least) => `你在此地的戰力至少為 ${least}`,
  'lead-here': (least) => (least === 1 ? '你在此地的戰力最高' : `你在此地的戰力領先至少 ${least}`),
  'influence-here': (least) => `你在此地有至少 ${least} 點影響力`,
  'radiation-here': (least) => `此地有至少 ${least} 點輻射`,
  'locations-led': (least) => `你在至少 ${least} 個地點戰力最高`,
  'stolen-agents': (least) => `你場上有至少 ${least} 名偷來的幹員`,
  'kills-this-round': (least) => `你本輪消滅了至少 ${least} 個敵人`,
  'power-plays-scrapped': (least) => `你的廢料堆有至少 ${least} 張奇招`,
};

const withSign = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

function playTarget(target: Target): string {
  if (target === 'defender') return '該幹員';
  const { pick, of, where, maxPower } = target;
  const range = { here: '此地', adjacent: '相鄰地點', anywhere: '' }[where];
  const limit = maxPower === undefined ? '' : `戰力不超過 ${maxPower} `;
  return `${range}${limit}${range || limit ? '的' : ''}${PLAY_PIECES[of][pick]}`;
}

function playClause(effect: Effect, wild: boolean): string {
  switch (effect.do) {
    case 'draw':
      return `抽 ${effect.count} 張牌`;
    case 'discard':
      return {
        you: '棄 1 張牌',
        rivals: '每位對手隨機棄 1 張牌',
        'most-points': '分數最多的玩家隨機棄 1 張牌',
      }[effect.who];
    case 'steal':
      return `隨機偷走${effect.from === 'actor' ? '該' : '一位'}對手的 1 張手牌`;
    case 'salvage':
      return `從${effect.from === 'own' ? '你' : '對手'}的廢料堆拿 1 張${PLAY_TYPES[effect.type]}`;
    case 'score':
      return `${effect.who === 'you' ? '' : '分數最少的玩家'}得 1 分`;
    case 'influence':
      return `在${PLAY_PLACES[effect.at]}獲得 1 點影響力`;
    case 'undermine':
      return `主宰${PLAY_PLACES[effect.at]}的${wild ? '玩家' : '對手'}失去 1 點影響力`;
    case 'irradiate':
      return `在${PLAY_PLACES[effect.at]}增加 1 點輻射`;
    case 'cleanse':
      return `清除${PLAY_PLACES[effect.at]}的所有輻射`;
    case 'spawn':
      return `在${PLAY_PLACES[effect.at]}的空位放一隻「老鼠」`;
    case 'kill': {
      const isQuest = effect.target !== 'defender' && effect.target.of === 'rival-quest';
      return `${isQuest ? '摧毀' : '消滅'}${playTarget(effect.target)}`;
    }
    case 'retreat':
      return `讓${playTarget(effect.target)}撤退回擁有者手中`;
    case 'seize':
      return `接管${playTarget(effect.target)}`;
    case 'move':
      return `將${playTarget(effect.target)}移到相鄰地點`;
    case 'boost':
      return `${playTarget(effect.target)}本輪戰力 ${withSign(effect.power)}`;
    case 'cancel':
      return '將其取消';
  }
}

const playClauses = (effects: readonly Effect[], wild = false) =>
  effects.map((effect) => playClause(effect, wild)).join('，然後');

const playCondition = ({ measure, atLeast }: Condition) => PLAY_MEASURES[measure](atLeast);

const playCards: Language['playCards'] = {
  name: (source) => PLAY_NAMES[source],
  types: PLAY_TYPES,
  factions: {
    linemen: { style: '一心想讓電網復活的工班。他們靠任務得分，還能把任務再做一次。' },
    glowborn: { style: '留在反應爐旁的人。他們出手很重，還讓別人腳下的土地充滿輻射。' },
    jammers: { style: '地下電台的海盜。他們用奇招打亂別人的計畫，用過的還能再用。' },
    magpies: { style: '偷銅線的賊。單打獨鬥很弱，全靠從你那裡拿走的東西作戰。' },
  },
  wilds: '荒野',
  labels: {
    freePlay: '免費出牌',
    onDeploy: '部署',
    atRoundEnd: '輪末',
    objective: '目標',
    reward: '獎勵',
    lure: '地點',
  },
  labelled: (label) => `${label}：`,
  freePlay: '不消耗行動。',
  charge: (power) => `攻擊時戰力 ${withSign(power)}。`,
  bonus({ power, per }) {
    const each = {
      ally: '一名其他己方幹員',
      'own-quest': '一項己方任務',
      radiation: '一點輻射',
      'stolen-agent': '一名你偷來的其他幹員',
    }[per];
    return `此地每有${each}，戰力 ${withSign(power)}。`;
  },
  lure(lure) {
    const pull = {
      'most-agents': '幹員最多',
      'fewest-agents': '幹員最少',
      'most-influence': '影響力最高',
      'least-influence': '影響力最低',
      'most-power': '戰力最高',
      'most-radiation': '輻射最多',
    }[lure];
    return `${pull}處。`;
  },
  stipulation: (when) =>
    ({
      'your-turn': '在你的回合',
      'your-agent-attacked': '你的幹員受到攻擊時',
      'rival-deploys': '對手在你的幹員旁部署幹員時',
      'rival-power-play': '對手打出奇招時',
    })[when],
  condition: (condition) => `${playCondition(condition)}。`,
  effects: (effects, wild) => `${playClauses(effects, wild)}。`,
  provided: (condition, effects) => `若${playCondition(condition)}，${playClauses(effects)}。`,
  ability(ability) {
    if (ability === 'shielded') return '輻射不會降低你的幹員的戰力。';
    return `${ability.discards ? '棄 1 張牌，然後' : ''}${playClauses(ability.effects)}。`;
  },
  describe: (name, type, power, rules) =>
    `「${name}」。${type}${power === null ? '' : `，戰力 ${power}`}。${rules.join('')}`,
  back: (faction) => `一張蓋著的${faction ? PLAY_NAMES[faction] : '遭遇'}牌`,
};

// Power Play's table

const playCard = ({ kind }: { readonly kind: Origin['source'] }) => `「${PLAY_NAMES[kind]}」`;

const PLAY_STEPS = {
  encounter: '一輪結束',
  effects: '檢查了任務與輪末效果。',
  influence: '檢查了戰力與影響力。',
  degradation: '檢查了無人看守的影響力。',
  victor: '檢查了分數。',
};

const playLog: Language['playLog'] = (event, seats, isQuest) => {
  const who = (seat: number) => seats[seat]!.name;
  const card = 'card' in event ? playCard(event.card) : '';
  const place = 'location' in event && event.location ? PLAY_NAMES[event.location] : '';
  switch (event.type) {
    case 'game-began':
      return `${event.factions.map((faction, seat) => `${who(seat)}率領${PLAY_NAMES[faction]}`).join('，')}。`;
    case 'hand-chosen':
      return `${who(event.seat)}${event.mulligan ? '重抽' : '保留'}了起手牌。`;
    case 'round-began':
      return `第 ${event.round} 輪${event.last ? '，也是最後一輪' : ''}`;
    case 'turn-began':
      return `${who(event.seat)}的回合`;
    case 'passed':
      return `${who(event.seat)}${event.emptyHanded ? '沒有手牌，' : ''}跳過了。`;
    case 'cards-drawn':
      return `${who(event.seat)}抽了${event.cards ? listed(event.cards.map(playCard)) : ` ${event.count} 張牌`}。`;
    case 'discarded':
      return `${who(event.seat)}棄掉了${card}。`;
    case 'stolen':
      return `${who(event.seat)}從${who(event.from)}手上偷走了${card}。`;
    case 'salvaged':
      return `${who(event.seat)}從廢料堆拿了${card}。`;
    case 'deployment-announced': {
      const { seat, onto } = event;
      if (seat === null)
        return onto ? `${card}攻擊了${place}的${playCard(onto)}。` : `${card}來到了${place}。`;
      if (!onto) return `${who(seat)}把${card}部署到${place}。`;
      return `${who(seat)}用${card}${isQuest ? '取代' : '攻擊'}了${place}的${playCard(onto)}。`;
    }
    case 'deployed':
      return `${card}占據了${place}的一個格子。`;
    case 'attacked': {
      const { attack, defence, outcome } = event.result;
      const verb = { wins: '擊敗', 'both-die': '戰平', loses: '敗給' }[outcome];
      return `${playCard(event.attacker)}以 ${attack} 比 ${defence} ${verb}${playCard(event.defender)}。`;
    }
    case 'power-play-made':
      return `${who(event.seat)}打出了${card}。`;
    case 'cancelled':
      return `${card}被取消了。`;
    case 'rule-used':
      return `${who(event.seat)}使用了陣營能力。`;
    case 'location-used':
      return `${who(event.seat)}使用了${place}的能力。`;
    case 'killed':
      return `${place}的${card}被${isQuest ? '摧毀' : '消滅'}了。`;
    case 'retreated':
      return `${card}從${place}撤退了。`;
    case 'seized':
      return `${who(event.seat)}控制了${place}的${card}。`;
    case 'moved':
      return `${card}從${PLAY_NAMES[event.from]}移到了${PLAY_NAMES[event.to]}。`;
    case 'boosted':
      return `${card}本輪戰力 ${withSign(event.power)}。`;
    case 'radiation-changed':
      return `${place}的輻射${event.to > event.from ? '升' : '降'}到 ${event.to}。`;
    case 'influence-changed':
      return `${who(event.seat)}在${place}的影響力${event.to > event.from ? '升' : '降'}到 ${event.to}。`;
    case 'scored':
      return `${who(event.seat)}靠「${PLAY_NAMES[event.source]}」得 1 分，共 ${event.points} 分。`;
    case 'step-began':
      return PLAY_STEPS[event.step];
    case 'encounter-drawn':
      return `遭遇是${card}${place && `，地點在${place}`}。`;
    case 'quest-completed':
      return `${who(event.seat)}在${place}完成了${card}。`;
    case 'round-end-effect':
      return `${place}的${card}生效了。`;
    case 'game-over':
      return `${listed(event.winners.map(who))}以 ${Math.max(...event.points)} 分${event.winners.length > 1 ? '打成和局' : '獲勝'}。`;
  }
};

function playAmounts(seats: readonly NamedSeat[], bySeat: readonly number[]): string {
  const held = seats.filter(({ seat }) => bySeat[seat]! > 0);
  return held.map(({ seat, name }) => `${name} ${bySeat[seat]}`).join('、') || '無';
}

const play: Language['play'] = {
  refusals: {
    'game-over': '遊戲已經結束。',
    'not-your-turn': '還沒輪到你。',
    'not-now': '得先決定別的事。',
    'not-in-hand': '那張牌不在你手上。',
    'wrong-card-type': '那張牌不能這樣打。',
    'no-such-location': '這局遊戲沒有那個地點。',
    'location-full': '那個地點沒有空位。',
    'not-an-enemy': '只能攻擊對手的幹員或生物。',
    'not-your-agent': '任務只能放在空位，或取代自己的幹員。',
    'one-quest-here': '你在那裡已經有一項任務了。',
    'stipulation-not-met': '現在不是打出那張牌的時機。',
    'no-target': '沒有可以作用的對象。',
    'not-an-option': '請從亮起的選項中選一個。',
    'rule-is-passive': '你的陣營能力隨時都有效。',
    'used-this-round': '你這一輪已經用過了。',
    'no-influence': '要在那裡有影響力才能使用。',
    'nothing-to-discard': '你沒有牌可以棄。',
    'must-pass': '你沒有牌可出，必須跳過。',
    'no-such-order': '無法下達那項指令。',
  },
  players: {
    label: '玩家',
    setUp: '準備',
    round: table.prompt.round,
    leads: ({ name }) => `由${name}開始`,
    goal: (points) => `${points} 分獲勝`,
    endsAfter: (round) => `第 ${round} 輪是最後一輪`,
    passed: '已跳過',
    describe: (name, { faction, points, due, hand, deck, scrapheap, passed }) =>
      `${name}，${faction}：${points} 分${due > 0 ? `，預計再得 ${due} 分` : ''}。手牌 ${hand} 張，牌庫 ${deck} 張，廢料堆 ${scrapheap} 張。${passed ? '已跳過。' : ''}`,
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
  hand: { of: handOf, heap: '廢料堆裡的牌', empty: '沒有手牌' },
  prompt: {
    label: '現在要做什麼',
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
    choosesHand: (name) => `${name}正在決定起手牌。`,
    waiting: (name) => `${name}正在行動。`,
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
    about: (power) =>
      `你的回應會自動打出，所以不必傳遞螢幕，也沒有人看得到這些指令。「關鍵時刻」是指事關戰力 ${power} 以上的幹員，或你的牌遭到回應時。`,
    held: '在你手上',
    names: { always: '一律打出', 'high-stakes': '關鍵時刻', never: '不要打出' },
  },
  reader: {
    power: '戰力',
    influence: '影響力',
    abilityTerms: '消耗行動，需要在此地有影響力，每輪一次。',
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
  hint: {
    ask: '提示',
    thinking: '高手正在觀察局勢……',
    failed: '聯絡不上高手，請再試一次。',
    given(why, location) {
      const reason = {
        'only-move': '你只能這麼做',
        'enough-agents': '幹員夠多，保留吧',
        'too-few-agents': '幹員太少，重抽吧',
        'best-target': '用在這裡效果最大',
        'least-missed': '這是你最用不到的牌',
        'worth-a-response': '這值得回應',
        'saves-response': '把回應留給更好的時機',
        'saves-cards': '你的牌留到下一輪更有用',
        'gains-edge': '這能讓你的局面更好',
        'takes-point': `這能拿下${location}的分數`,
        'denies-point': `這能讓對手拿不到${location}的分數`,
        'takes-lead': `這能讓你在${location}的戰力最高`,
        'quest-ready': `在${location}，它的目標已經達成`,
        'quest-begun': `在${location}，它的目標有望達成`,
        'kills-rival': `這能削弱${location}的對手`,
        'clears-slot': `這能對付${location}的生物`,
        'builds-up': `這能增強你在${location}的戰力`,
      }[why];
      return `提示：${reason}。`;
    },
  },
  score: {
    graph: '各輪分數',
    player: '玩家',
    points: '分數',
    faction: '陣營',
    summary: (rounds) => `這場廢墟爭奪戰進行了 ${rounds} 輪。`,
    roundLimit: (rounds) => `${rounds} 輪結束，由分數最高的人獲勝。`,
  },
  setUp: { title: '陣營', byLot: '抽籤', of: (name) => `${name}的陣營` },
};

// Power Play's rules and guide

const playRules: Language['playRules'] = {
  game: {
    title: '遊戲概要',
    goal: {
      title: '稱霸廢墟',
      paragraphs: [
        `最後一座塔倒了，四個陣營爭奪電網的殘骸。先得到 ${PLAY_GOAL} 分的人獲勝。`,
        '你要派幹員前往各個地點。每輪結束時，每個地點戰力最高的人獲得 1 點影響力；接著，影響力最高的人主宰該地，得 1 分。',
        '影響力會一輪一輪累積，所以早早拿下的地點會持續替你得分，直到有人追上為止。',
      ],
    },
    captions: { power: '戰力最高', influence: '獲得影響力', point: '影響力最高者得分' },
    setUp: {
      title: '桌面',
      points: [
        '所有地點圍成一圈：兩個共用地點，加上各陣營的據點。每個陣營在自己的據點有 1 點起始影響力。',
        '你可以在任何地點出牌。每個地點有四個格子，由所有玩家共用。',
        `從你的陣營牌庫抽 ${PLAY_HAND} 張牌。起手牌可以重抽一次。`,
        '用掉的牌正面朝上放進你的廢料堆。點一位玩家，就能查看對方的廢料堆。',
      ],
    },
    cards: {
      title: '三種牌',
      points: [
        '幹員會留在格子裡，直到被消滅。角落的數字是它的戰力。',
        '任務占一個格子，但沒有戰力。一輪結束時若達成目標，就能得到獎勵。',
        '奇招在牌上指定的時機打出，只生效一次，不消耗行動。',
      ],
    },
  },
  turn: {
    title: '你的回合',
    action: {
      title: '一個行動',
      points: [
        '把幹員或任務部署到空位，或用幹員攻擊。',
        '或是使用你的陣營能力，或你有影響力的地點的能力。每項能力每輪可用一次。',
        '或是跳過，本輪不再有你的回合。手牌可以保留。',
      ],
    },
    attack: {
      title: '攻擊',
      paragraphs: [
        '把手上的幹員打在對手的幹員或生物上，即使該地點已經沒有空位也可以。強者消滅弱者，並占據格子；戰力相同則同歸於盡。',
        '已經在場上的幹員不會攻擊。',
      ],
    },
    captions: { attacker: '攻擊方', defender: '防守方', survivor: '占據格子' },
    quest: {
      title: '任務',
      paragraphs: [
        '你在每個地點最多只能有一項任務。任務也可以取代你的一名幹員，那名幹員會回到你手上。',
        '任務不會被攻擊。不論要幾輪，它都會留在原地，並顯示你離目標還有多遠。',
      ],
    },
    respond: {
      title: '回應',
      paragraphs: [
        '有些奇招能在對手的牌或生物的攻擊生效前回應，即使你已經跳過也可以。回應也能被回應，最後打出的最先生效。',
        '多人共用一個螢幕時，可以由常備指令替你回應。這樣就不必傳遞螢幕，也沒有人知道你手上有什麼。',
      ],
    },
    radiation: {
      title: '輻射',
      paragraphs: [
        '地點上每有 1 點輻射，那裡的每名幹員戰力就減 1，攻擊方也一樣。戰力歸零的幹員立刻被消滅。',
        '輻射會一直留著，直到被牌清除。生物和輝光族不受影響。',
      ],
    },
  },
  round: {
    title: '一輪結束',
    steps: {
      title: '所有人都跳過之後',
      points: [
        '遭遇：翻開荒野牌庫頂的牌，帶來一個事件或一隻生物。',
        '效果：達成目標的任務給予獎勵，「輪末」效果生效。',
        '影響力：每個地點戰力最高的人獲得 1 點影響力，接著影響力最高的人得 1 分。平手則誰也得不到。',
        '衰退：在你沒有幹員的地點，你失去 1 點影響力，但最後 1 點不會失去。',
        `勝負：有人達到 ${PLAY_GOAL} 分時，分數最高的人獲勝，同分則為和局。`,
      ],
    },
    next: {
      title: '下一輪',
      paragraphs: [
        `場上的牌留在原地。每個人把手牌補到 ${PLAY_HAND} 張，由分數最高的人先開始。`,
        '廢料堆永遠不會洗回牌庫。牌庫抽完之後，就只能靠場上的牌和各種能力了。',
      ],
    },
    creatures: {
      title: '生物',
      paragraphs: [
        '生物會前往牌上指定的地點，占據一個空位；如果沒有空位，就攻擊那裡最弱的幹員。',
        '生物不會獲得影響力，但會一直占著格子，直到被消滅。',
      ],
    },
  },
  cards: {
    title: '卡牌一覽',
    rule: (rule) => `陣營能力：${rule}`,
    foothold: (location) => `據點：${location}`,
    copies: (count) => `牌庫中有 ${count} 張`,
    locations: '地點',
    abilities: '在你有影響力的地點，你可以花一個行動使用它的能力，每輪一次。',
    wilds: '每輪結束時翻開一張遭遇牌。「老鼠」是標記，由其他牌帶上場。',
  },
  rulings: {
    title: '細則',
    topics: [
      {
        title: '攻擊與回應',
        points: [
          '傷害不會保留：存活的一方戰力不變。',
          '攻擊方存活，「部署」效果才會生效。如果目標已經離開，它就直接占據那個格子。',
          '回應的機會從行動的玩家起順時針輪流，每位對手可以回應一次。',
          '部署即使被取消，仍然消耗行動。',
          '免費出牌要在自己的回合、行動之前進行。',
        ],
      },
      {
        title: '手牌與偷來的牌',
        points: [
          '手牌沒有上限。沒有牌可出時必須跳過；但如果牌庫已經抽完，仍可繼續使用能力。',
          '被偷走的牌，以及從場上或廢料堆回到手上的牌，所有人都看得到。',
          '偷來的牌為你而戰。它被消滅、撤退或取消時，會回到原主人的廢料堆或手上。',
        ],
      },
      {
        title: '計分',
        points: [
          `影響力最多 ${PLAY_TRACK} 點。主宰一個地點不需要有幹員在場；只有任務在場則無法阻止衰退。`,
          '先檢查所有目標，再給予獎勵。獎勵由分數最少的玩家開始依序結算。',
          '最高分平手時，從上一輪的起始玩家順時針算起，由第一位平手的玩家開始下一輪。',
          '遭遇的地點平手時，抽籤決定。分數最多或最少的玩家不只一位時，遭遇不會選中任何人。',
          '生物如果既沒有空位，也沒有幹員可以攻擊，就會離開。',
        ],
      },
      {
        title: '自訂規則',
        paragraphs: [
          `為了避免僵局，第 ${PLAY_ROUNDS} 輪結束後由分數最高的人獲勝。那一輪開始時會有提示。`,
        ],
      },
    ],
  },
  reference: {
    title: '速查',
    round: {
      title: '一輪的流程',
      points: [
        '輪流：部署、攻擊、使用能力或跳過。奇招和免費出牌不消耗行動。',
        '然後：遭遇、效果、影響力、衰退、勝負。',
        `戰力最高：影響力 +1。影響力最高：得 1 分。${PLAY_GOAL} 分獲勝。`,
      ],
    },
    symbols: {
      title: '桌上的符號',
      power: '各方在該地點的戰力',
      influence: '影響力。虛線的 + 是即將獲得的',
      crown: '如果本輪現在結束，誰會在此地得分',
      points: '分數，以及預計還會得到幾分',
      quest: '任務離目標還有多遠',
      radiation: '此地每名幹員減少的戰力',
    },
    keywords: '關鍵字',
    meanings: [
      ['相鄰', '在地點圍成的圈上緊鄰。'],
      ['幹員旁', '同一個地點的空位。'],
      ['取消', '不會生效。幹員回到手上，奇招則算是用掉了。'],
      ['部署', '把手牌放進格子。「部署」效果在它進場時生效。'],
      ['棄牌', '從手上放進廢料堆。'],
      ['主宰', '在某個地點的影響力高於其他所有人。'],
      ['敵人', '對手的幹員，或是生物。'],
      ['免費出牌', '部署這張牌不會結束你的回合。'],
      ['此地', '這張牌所在的地點。若是回應，則是被回應的牌所在的地點。'],
      ['消滅、摧毀', '從場上放進廢料堆。'],
      ['撤退', '從場上回到擁有者手中。'],
      ['偷來的', '現在歸你，但來自其他陣營的牌庫。'],
      ['本輪', '持續到下一輪開始，所以計分時也算數。'],
    ],
  },
  shortcuts: {
    title: '牌桌上',
    shortcuts: [
      { keys: ['←', '↑', '→', '↓'], does: '移到最近的控制項' },
      { keys: ['1', '…', '9'], does: '選一張手牌' },
      { keys: ['Enter'], does: '選擇格子，以及確認' },
      { keys: ['Esc'], does: '把牌放回去' },
      { keys: ['I'], does: '閱讀焦點所在的牌或地點' },
      { keys: ['F'], does: '使用陣營能力' },
      { keys: ['P'], does: '跳過，或不回應' },
      { keys: ['O'], does: '開啟常備指令' },
      { keys: ['H'], does: '取得提示' },
    ],
  },
};

const playGuide: Language['playGuide'] = {
  goal: {
    title: '稱霸廢墟',
    text: `每一輪，每個地點都會給影響力最高的人 1 分。你的線路工班在這條計量軌上已有 1 點。先得到 ${PLAY_GOAL} 分的人獲勝。`,
  },
  keep: {
    title: '你的起手牌',
    text: '起手牌可以重抽一次，不過這手牌很好，保留吧。長按任何一張牌，就能放大閱讀。',
  },
  deploy: {
    title: '部署幹員',
    text: '角落的數字是戰力。選這名幹員，再選一個空位，然後確認。這就是你的一個回合。',
  },
  outlook: {
    title: '戰力帶來影響力',
    text: '一輪結束時，這裡戰力最高的人獲得 1 點影響力。皇冠表示到時誰會得分。',
  },
  attack: {
    title: '攻擊',
    text: '把手上更強的幹員打在敵人身上，就能消滅它並占據格子。確認之前就能看到結果。',
  },
  quest: {
    title: '展開任務',
    text: '任務沒有戰力，但一輪結束時若達成目標，就有獎勵。把這項任務放在你最強的幹員旁邊。',
  },
  powerPlay: {
    title: '打出奇招',
    text: '這一張用在自己的回合。奇招不消耗行動，所以打完之後還是你的回合。選它，然後確認。',
  },
  respond: {
    title: '回應',
    text: '那張牌還沒生效，而你手上正好有能回應的奇招。即使不是你的回合，或你已經跳過，也可以回應。',
  },
  pass: {
    title: '跳過',
    text: '你可以繼續出牌，也可以跳過、保留手牌。牌庫不會重洗，請省著用。所有人都跳過後，這一輪就結束。',
  },
  roundEnd: {
    encounter: {
      title: '這一輪結束了',
      text: '接下來有五個步驟。首先輪到荒野，它會帶來一個事件或一隻生物。',
    },
    effects: { title: '任務的獎勵', text: '接著，每項達成目標的任務給予獎勵，並讓出格子。' },
    influence: {
      title: '影響力與得分',
      text: '現在，每個地點戰力最高的人獲得 1 點影響力，接著影響力最高的人得 1 分。',
    },
    degradation: {
      title: '守住地盤',
      text: '在你沒有幹員的地點，你會失去 1 點影響力，但最後 1 點不會失去。',
    },
    victor: {
      title: '進入下一輪',
      text: `還沒有人達到 ${PLAY_GOAL} 分。幹員和影響力都會保留，大家補滿手牌，由分數最高的人開始。`,
    },
  },
  abilities: {
    title: '能力',
    text: '除了出牌，你也可以改用陣營能力，或你有影響力的地點的能力。每項每輪可用一次。',
  },
  rule: {
    title: '使用能力',
    text: '除了出牌，你也可以改用你有影響力的地點的能力，或陣營能力。你的陣營能力可以拿回完成的任務，試試看。',
  },
  watch: {
    title: '輪到對手',
    text: '你們輪流各做一個行動，直到兩人都跳過。標有「免費出牌」的幹員不消耗行動，可以額外打出。',
  },
  decide: { title: '請你決定', text: '有一張牌在等你的決定。手牌旁的那行字會說明它的要求。' },
  farewell: '這就是完整的一輪。四個陣營的玩法各不相同，規則裡可以看到他們所有的牌。',
};

export const first: FirstPart = {
  card: cards,
  carbonLog,
  decks,
  difficulty,
  faults,
  help,
  hint,
  install,
  match,
  ownFiles,
  powerFailure,
  powerFailureWords,
  powerOn,
  powerOnWords,
  refusal,
  saves,
  setUp,
  settings,
  shell,
  solo,
  stacking,
  table,
};

export const second: SecondPart = {
  carbonGuide,
  carbonRules,
  carbonShortcuts,
  gridMap,
  grid,
  gridRules,
  guide,
  lab,
  labHand,
  labSettings,
  play,
  playCards,
  playGuide,
  playLog,
  playRules,
  powerFailureRules,
  powerOnRules,
  reactor,
};
