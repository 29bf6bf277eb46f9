import { numeral } from '../../../language/grammar.zh-TW';
import type { Words } from './shell';

export const shell: Words = {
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
    learner: '學徒電腦',
    casual: '業餘電腦',
    regular: '熟手電腦',
    expert: '高手電腦',
  },
  names: {
    you: '你',
    numbered: (name, seat) => `${name}（${seat + 1}）`,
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
