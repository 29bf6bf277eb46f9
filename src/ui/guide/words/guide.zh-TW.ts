import { listed } from '../../../language/grammar.zh-TW';
import type { Words } from './guide';

export const guide: Words = {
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
  farewell: {
    title: '可以上桌了',
    realGame: '正式來一局',
    playOn: '繼續這局',
    repeat: '重溫教學',
    whoStacks: '正式遊戲要由誰來疊？',
    helpCanChange: '遊戲中隨時可以在「暫停」裡更改。',
  },
  departure: {
    restart: '要重新開始教學嗎？',
    leave: '要離開教學嗎？',
    about: '這局練習不會存檔，下次教學會從頭開始。',
  },
  problem: '無法開啟教學',
  unknown: (name, games) => `沒有「${name}」的教學。有教學的遊戲是：${listed(games)}。`,
};
