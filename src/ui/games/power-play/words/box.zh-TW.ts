import type { Words } from './box';

export const box: Words = {
  title: '廢墟爭霸',
  blurb: '最後一座塔倒了。率領一個陣營，派出幹員、完成任務、使出奇招，主宰電網的殘骸。',
  credit:
    '採用《Fallout: Power Play》（Resurrectionist Games 與 Modiphius，2026）規則的非官方版本。該規則書未列出卡牌，因此背景、陣營、地點、每一張牌、文字與所有美術，都是我們的創作。',
  choicesWait: {
    name: '常備指令',
    about: '所有人的回應都會依照各自的祕密指令自動打出，不必為此傳遞螢幕。',
  },
};
