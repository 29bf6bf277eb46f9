import { IDLE_DAYS } from '../../../rooms/limits';
import type { Words } from './troubles';

export const troubles: Words = {
  troubles: {
    'no-server': {
      title: '房間需要伺服器',
      about:
        '這個網站只有遊戲的檔案，可以一個人玩，或大家共用一個畫面。要開房間，請在電腦上執行「carbon-tower --host」，再開啟它顯示的網址。',
    },
    unreachable: {
      title: '伺服器沒有回應',
      about: '房間需要伺服器。請確認這部裝置已連上網路，伺服器也正在執行。你的座位會保留。',
    },
    'no-such-room': {
      title: '找不到這個代碼的房間',
      about: `代碼由八個字母和數字組成，請向邀請你的人確認。房間 ${IDLE_DAYS} 天沒有人進來就會刪除。`,
    },
    'other-build': {
      title: '這個頁面需要更新',
      about: '伺服器上的遊戲是另一個版本。你的座位會保留。如果更新後還是一樣，請重新啟動伺服器。',
    },
    'other-origin': {
      title: '伺服器不在這個網址提供房間',
      about: '請開啟伺服器顯示的網址，或在啟動時加上 --origin 和這個網址。',
    },
    replaced: {
      title: '你的座位已在別處開啟',
      about: '座位現在在另一個分頁或裝置上。一個座位同時只能在一個地方開啟。',
    },
    'room-full': { title: '這個房間觀看的人太多了', about: '請等有人離開後再試一次。' },
    'server-full': { title: '伺服器已滿', about: '目前無法容納更多房間或玩家，請稍後再試。' },
    'too-many-guesses': {
      title: '代碼錯太多次了',
      about: '這個網路送出了太多錯誤的代碼。請等一分鐘再試。',
    },
    'too-many-rooms': {
      title: '這個網路開的房間太多了',
      about: `請在現有的房間裡選「再來一局」，或稍後再試：房間 ${IDLE_DAYS} 天沒有人造訪就會刪除。`,
    },
    'too-long': {
      title: '這局遊戲對房間來說太長了',
      about: '它已經比一般的遊戲長了好幾倍，伺服器無法再儲存下一步。',
    },
    'too-fast': { title: '一次太多了', about: '這裡送給伺服器的要求太多，請稍後再試。' },
    'too-large': {
      title: '這個設定對房間來說太大了',
      about: '請選小一點的牌組或地圖，或大家共用一個畫面玩。',
    },
    malformed: {
      title: '伺服器無法使用這些內容',
      about: '請重新載入頁面。如果你選了自訂的牌組、地圖或難度，請改用內建的試試。',
    },
    unreadable: {
      title: '伺服器無法讀取這個房間',
      about: '房間的資料已損壞，或是由較新的版本儲存的。伺服器的輸出訊息會說明原因。',
    },
    unavailable: {
      title: '伺服器目前無法開啟房間',
      about: '請稍後再試。如果一直這樣，伺服器的輸出訊息會說明原因。',
    },
    restarting: { title: '伺服器正在重新啟動', about: '進度不會遺失，請稍後再試。' },
  },
  refusals: {
    'name-taken': '這一桌已經有人用這個名字，請換一個。',
    'no-free-seat': '那個座位被別人先坐了。還有空位就換一個，也可以觀看。',
    'already-seated': '你已經有座位了。',
    'not-seated': '只有玩家可以這麼做，請先入座。',
    'not-away': '對方還在，座位仍然是他的。',
    'not-now': '房間的情況已經改變，現在不能這麼做了。',
    'too-fast': '太快了，請稍等一下再試。',
    malformed: '伺服器看不懂這個要求。請重新載入頁面再試一次。',
  },
  rejoining: '連線中斷了，這個頁面會自動重新加入。',
  update: '更新',
  updating: '更新中…',
};
