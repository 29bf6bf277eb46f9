import { BLOCKS, NO_STORAGE } from '../../../../language/grammar.zh-TW';
import type { Words } from './daily';

function dateAs(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat('zh-TW', { ...options, timeZone: 'UTC' });
  return (day: string) => format.format(Date.parse(day));
}

const inFull = dateAs({ dateStyle: 'full' });

export const daily: Words = {
  title: '每日遊戲',
  day: (day, isToday) => (isToday ? `今天：${inFull(day)}` : inFull(day)),
  streak: (days) => (days === 0 ? '玩完今天這一局，開始累積連續天數' : `已連續 ${days} 天`),
  notYet: (day) => `${inFull(day)}還沒到，先看今天的。`,
  notADay: '連結中的「daily」不是像 2026-03-09 這樣的日期，先看今天的。',
  borrowsHelp: (name) =>
    `你會使用${name}的疊塔輔助，成績也會註明有輔助。不想使用的話，請在「新遊戲」把第一個座位換給別人。`,
  twists: {
    'no-coal': { name: '無煤日', about: '所有燃煤電廠都留在盒子裡。' },
    'soft-table': { name: '軟桌面', about: '塔一高就會搖，歪了還會更歪。' },
    'head-start': { name: '對手領先', about: '對手一開始就有一座 3 顆星的城市。' },
    'green-start': { name: '綠能起步', about: '雙方一開始各有一座太陽能與一座風力電廠。' },
    smog: { name: '霧霾', about: '每回合開始時，都要先往塔上疊一個。' },
    'no-nuclear': { name: '無核日', about: '核能電廠和它的燃料都留在盒子裡。' },
    'tall-tower': { name: '高塔開局', about: '第一座塔一開始就有 10 層高。' },
    'coal-rush': { name: '燃煤熱潮', about: '雙方一開始各有一座燃煤電廠。' },
    'no-news': { name: '風平浪靜', about: '所有事件牌都留在盒子裡。' },
    'high-wind': { name: '強風', about: '每個人的手都晃得更厲害，塔再矮也一樣。' },
    'hot-waste': { name: '燙手核廢', about: '每啟動一座核能電廠，要往塔上疊兩個。' },
  },
  plain: '這一局開始時還沒有每日變化規則，所以照原樣保留。',
  against: (rival) => `對手：${rival}`,
  tower: {
    name: (blocks, shape) => `疊上 ${blocks} 個${BLOCKS[shape]}`,
    about: '人人的塔和晃動都相同。塔一倒就結束，而且只算第一次。',
    verdict: (stacked, of) =>
      stacked === of ? `${of} 個全都站住了！` : `疊上 ${stacked} 個之後倒了`,
    notRecorded: `無法保存這次的成績：${NO_STORAGE}。`,
    practice: '這次是練習，晃動不同，不列入紀錄。',
  },
  play: { game: '開始', tower: '開始唯一的一次' },
  carryOn: '接著玩',
  seeEnding: '看結局',
  again: { game: '重新發牌再玩', tower: '練習' },
  par: (par) => `標準 ${par}`,
  againstPar(kind, par, score) {
    const target = `標準是${kind === 'game' ? ` ${par} 顆星` : `疊上 ${par} 個`}`;
    if (score === undefined) return `${target}：熟手電腦坐你位子時的成績。`;
    if (score === par) return `${target}，你剛好達到。`;
    return `${target}，你${score > par ? '超過' : '還差'} ${Math.abs(score - par)}。`;
  },
  noPar: { working: '電腦正在試玩，以訂出標準……', failed: '無法算出標準。' },
  late: '事後補玩',
  copy: {
    waiting: '複製成績',
    copied: '已複製',
    byHand: '這個頁面無法使用剪貼簿，請從這裡複製成績：',
  },
  calendar: {
    title: '月曆',
    about: '過去的每一天都可以補玩，但只有當天開始的那一局才算進連續天數。',
    earlier: '上個月',
    later: '下個月',
    firstWeekday: 0,
    month: dateAs({ month: 'long', year: 'numeric' }),
    weekday: dateAs({ weekday: 'narrow' }),
    day: (day, results) => [inFull(day), ...results].join('。'),
  },
};
