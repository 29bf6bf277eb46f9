import { percent } from '../../../language/grammar.zh-TW';
import type { Words } from './settings';

export const settings: Words = {
  title: '設定',
  remembered: '設定適用於所有遊戲，這部裝置會記住。',
  speed: '電腦的速度',
  speeds: { normal: '正常', fast: '快速', instant: '立即' },
  sound: '音效',
  mute: '靜音',
  volume: '音量',
  level: percent,
  silent: '關',
  remarks: { name: '對手發言', about: '塔倒塌或贏得大城市時，對手會說幾句話。' },
  language: '語言',
  languageWaits: '這局遊戲沒有存檔，所以等你回到遊戲架才會切換語言。',
  languageMissing: '無法載入這個語言。請檢查網路連線，再重新載入頁面。',
};
