import type { Words } from './own-files';

const KINDS = {
  save: '存檔',
  preset: '難度檔',
  deck: '這款遊戲的牌組',
  map: '地圖',
  backup: '備份',
};

export const ownFiles: Words = {
  notA: (kind, cause) => `這不是${KINDS[kind]}，或是內容無法使用。詳細原因：${cause}`,
  ourDesign: '我們自行設計',
  export: (name) => `匯出「${name}」`,
  types: { xlsx: '試算表（.xlsx）', csv: 'CSV', json: 'JSON' },
  delete: (name) => `刪除「${name}」`,
};
