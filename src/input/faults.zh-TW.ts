import { spaced } from '../language/grammar.zh-TW';
import type { Words } from './faults';

const KINDS = new Map([
  ['preset', '難度'],
  ['deck', '牌組'],
  ['map', '地圖'],
  ['save', '存檔'],
  ['backup', '備份'],
]);

const either = (choices: readonly string[]) =>
  choices.length > 1 ? `${choices.slice(0, -1).join('、')} 或 ${choices.at(-1)}` : `${choices[0]}`;
const fileKinds = (kinds: readonly string[]) =>
  kinds.map((kind) => KINDS.get(kind) ?? kind).join('或');
const numberIn = (least: number, most: number) => ` ${least} 到 ${most} 之間的數字`;
const wholeNumberIn = (least: number, most: number) => ` ${least} 到 ${most} 之間的整數`;
const newer = (version: string, newest: number) =>
  `是第 ${version} 版，來自較新的碳塔；這一版最多只能讀取第 ${newest} 版`;

export const faults: Words = {
  at: (place, cause) => `${place}：${cause}`,
  row: (place, names) => `${place}（${names.join(' 至 ')}）`,
  missing: '缺少這一項',
  text: {
    tooLarge: (megabytes) => `檔案超過 ${megabytes} MB 的上限`,
    notText: '檔案不是 UTF-8 或 UTF-16 文字；如果它確實是文字檔，請另存為 UTF-8',
    empty: '檔案是空的',
    position: (line, column) => `第 ${line} 行第 ${column} 欄`,
    located: (complaint, position) => `${complaint}（${position}）`,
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
    noBot: (game, level, levels) => `${game} 沒有 ${level} 電腦；請用 ${either(levels)}`,
    noStyle: (player) => `${player} 座位不能有風格`,
    oneStyle: (seat) => `${seat} 指定了不只一種風格或模擬手`,
    notOffered: (game, key) => `${game} 沒有 ${key} 可供選擇`,
    noFirst: (game) => `${game} 自行抽出起始玩家`,
    oneEach: (seats, byLot) => `${seats} 個座位各需要一個不同的選擇，或填 ${byLot}`,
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
  backup: { changed: '在備份之後遭到更動或損毀', idTwice: '另一個項目也用了這個 id' },
  save: {
    notAKey: '必須是 64 個十六進位數字',
    handless: '電腦需要一隻模擬手',
    noType: '需要 "type"',
    noSeats: '需要 "seats" 的數目',
    longInputLog: (ticks) => `總長最多 ${ticks} 個時間刻`,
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
