import type { Words } from './box';

export const box: Words = {
  title: '電力公司',
  blurb: '競標電廠、趁漲價前買進燃料，把電網鋪遍全國。算帳的事，交給牌桌。',
  credit:
    'Friedemann Friese 設計的《Power Grid》（2F-Spiele 與 Rio Grande Games，2004）的非官方版本。規則與電廠數值依照原版；地圖、文字與所有美術則是我們的創作。',
};
