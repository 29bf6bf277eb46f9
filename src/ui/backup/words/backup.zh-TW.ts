import type { Words } from './backup';

export const backup: Words = {
  made: (saves) => `備份已放在下載項目中，內含 ${saves} 個存檔，以及這個瀏覽器保存的其他所有資料。`,
  incomplete: '備份已放在下載項目中，但只包含讀得到的資料：這個瀏覽器有部分儲存空間遭到封鎖。',
  leftOut: (entries) =>
    `備份已放在下載項目中，但有 ${entries} 個項目無法寫入：已損毀到無法讀取，或是超過大小上限的最舊存檔。`,
  restored: (saves, twice) =>
    `備份已還原，內含 ${saves} 個存檔。${twice > 0 ? `有 ${twice} 個項目與這裡的不同，兩個版本都已保留。` : ''}`,
  nothingNew: '備份裡的資料，這裡都已經有了。',
  interrupted: (cause) => `備份未能全部存入。沒有遺失任何資料：請騰出空間，再還原一次。${cause}`,

  homeScreen: {
    title: '加入主畫面',
    about: '主畫面上的應用程式不與 Safari 共用儲存空間，所以一開始是空的。',
    backUp: '先備份你的存檔和戰績。',
    add: '點「分享」，再點「加入主畫面」。',
    restore: '開啟應用程式，點「還原備份」，再從下載項目中選擇那個檔案。',
  },

  reload: {
    title: '要重新載入並失去遊戲嗎？',
    about: (count) =>
      `切換語言或版本會重新載入頁面，而有 ${count} 局遊戲無法存檔。先備份就能保留。`,
    stay: '暫時不要',
    go: '仍要重新載入',
  },
};
