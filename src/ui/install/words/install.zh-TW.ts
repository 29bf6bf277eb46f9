import type { Words } from './install';

export const install: Words = {
  label: '這部裝置',
  ready: '已可離線遊玩。',
  install: '安裝',
  newerVersion: '有新版本了。你的存檔都會保留。',
  update: '更新',
  needsHttps: '離線遊玩需要 https 網址。',
  mayBeCleared: (lastBackup) => `這個瀏覽器可能會清除你的存檔。${lastBackup}`,
  unsaved: (games) => `有 ${games} 局遊戲無法存檔，關閉這個頁面就會消失。`,
  playedInSafari: '在 Safari 玩過嗎？用備份就能把存檔帶過來。',
};
