import { listed, NO_STORAGE, WHEN } from '../../../../language/grammar.zh-TW';
import type { Words } from './map';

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

export const gridMap: Words = {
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
    tooSmall: (seats, wanted, cities) =>
      `${seats} 人需要 ${wanted} 座城市，這些區域只有 ${cities} 座。`,
    notForSeats: (seats, suited) =>
      `這張地圖沒有適合 ${seats} 人的區域組合，只適合 ${suited.join('、')} 人。`,
    sets: '可以開局的區域組合',
    set: (names) => listed(names),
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
