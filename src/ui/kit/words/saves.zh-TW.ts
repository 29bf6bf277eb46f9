import { listed, WHEN } from '../../../language/grammar.zh-TW';
import type { Words } from './saves';

export const saves: Words = {
  title: '存檔',
  button: (count) => (count > 0 ? `存檔（${count}）` : '存檔'),
  none: '這部裝置上沒有存檔。',
  players: listed,
  reading: '正在讀取存檔……',
  blocked: '這個瀏覽器的儲存空間遭到封鎖，有些存檔可能沒有列出。',
  when: (savedAt) => WHEN.format(savedAt),
  round: (round) => `第 ${round} 輪`,
  finished: '已結束',
  unsaved: '未存檔',
  inReserve: '平常的儲存空間已滿或遭到封鎖。這局遊戲改存在備用空間，那裡只放得下幾局。',
  damaged: '損毀的存檔',
  export: '匯出',
  import: '匯入遊戲',
  notImported: (file, cause) => `無法匯入 ${file}。${cause}`,
  notExported: (cause) => `無法從儲存空間讀取這局遊戲。${cause}`,
  notDeleted: '這局遊戲可能還在：儲存空間遭到封鎖。',
  delete: '刪除',
  deleteForGood: '永久刪除',
  aboutBackup: '備份是單一檔案，內含你的存檔、戰績、難度、牌組、地圖和設定。',
  lastBackup: (madeAt) =>
    madeAt === null ? '這裡還沒有備份過。' : `上次備份：${WHEN.format(madeAt)}。`,
  backUp: '備份',
  notBackedUp: (cause) => `無法備份。${cause}`,
  restore: '還原備份',
  notRestored: (file, cause) => `無法還原 ${file}，沒有更動任何資料。${cause}`,
};
