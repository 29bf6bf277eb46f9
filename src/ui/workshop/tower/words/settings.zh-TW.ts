import { figure, finePercent, SHAPES } from '../../../../language/grammar.zh-TW';
import type { Words } from './settings';

const length = { value: (widths: number) => `積木寬的 ${finePercent(widths)}`, end: finePercent };
const FACES = { flat: '平放', upright: '直立' };
const timeLimit = (limit: number | null) => (limit === null ? '不限' : `${limit} 秒`);

export const labSettings: Words = {
  label: '設定',
  shape: '積木的形狀',
  shapes: SHAPES,
  borrowed: (shape) =>
    `這個難度沒有${SHAPES[shape]}的設定，所以顯示的是「標準」的數值。修改任一項，就會成為它自己的設定。`,
  cannotStand: '起始的塔站不住，一碰就倒。請減少直立的積木、加厚積木，或讓桌面硬一點。',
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
