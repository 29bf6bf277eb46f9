import type { Words } from './share';

export const share: Words = {
  qr: '連結的 QR 碼',
  link: (name) => `「${name}」的連結`,
  copy: '複製連結',
  copying: {
    waiting: '全部內容都在連結裡，不會上傳任何東西。',
    copied: '已複製。',
    selected: '這個瀏覽器不允許自動複製。連結已經選取，請從這裡複製。',
  },
  onlyHere:
    '這個網址只能在這部電腦上使用。要給其他裝置，請傳送檔案，或加上 --host 啟動遊戲，再開啟它顯示的網址。',
};
