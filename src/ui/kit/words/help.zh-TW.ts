import type { Words } from './help';

export const help: Words = {
  title: (game) => `《${game}》的玩法`,
  chapters: '章節',
  onward: (chapter) => `下一章：${chapter}`,
  loading: '正在載入規則……',
  unavailable: (cause) => `無法載入規則：${cause}`,
  labels: { ruling: '裁定', houseRule: '自訂規則' },
  shortcuts: {
    title: '快速鍵',
    anywhere: {
      title: '所有遊戲',
      shortcuts: [
        { keys: ['Tab'], does: '移到下一個控制項' },
        { keys: ['Enter'], does: '按下它' },
        { keys: ['H'], does: '要求提示，再按 Enter 照做' },
        { keys: ['U'], does: '復原上一步' },
        { keys: ['L'], does: '開啟紀錄' },
        { keys: ['M'], does: '靜音或取消靜音' },
        { keys: ['?'], does: '開啟這份說明' },
        { keys: ['Esc'], does: '放回已選的東西，或關閉對話框' },
      ],
    },
    guided: {
      title: '教學中',
      shortcuts: [
        { keys: ['G'], does: '移到箭頭所指之處' },
        { keys: ['N'], does: '進入下一步' },
      ],
    },
  },
};
