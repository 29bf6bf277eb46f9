import { NO_STORAGE } from '../../../language/grammar.zh-TW';
import type { Words } from './match';

export const match: Words = {
  menu: {
    label: '遊戲選單',
    undo: '復原',
    nothingToUndo: '沒有可以復原的步驟。一旦翻開了牌、放開了積木或結束了回合，就不能反悔。',
    takeScreenFirst: '下一位玩家接手之後，才能復原。',
    undone: '已復原你的上一步。',
    log: '紀錄',
    rules: '遊戲規則',
    pause: '暫停',
    resume: '繼續',
    export: '匯出',
    restart: '重新開始',
    retry: { title: '要重新挑戰這一關嗎？', about: '目前這次挑戰會被放棄。' },
    restartTitle: '要重新發牌，再開一局嗎？',
    restartAbout: '玩家與各項選項不變。目前這局會留在「存檔」裡。',
    leaveTitle: '要離開這局遊戲嗎？',
    unsaved: '這局遊戲無法儲存：儲存空間已滿或遭到封鎖。請先匯出，才能保留。',
    playOn: '繼續玩',
    leave: '離開',
  },
  paused: {
    title: '已暫停',
    away: '你離開這個頁面時，遊戲暫停了。',
    reopened: '積木還在手上，位置和剛才一樣。',
    helpWaits: ({ name }) => `等這一塊落定之後，才能更改${name}的輔助。`,
  },
  moves: '最新動態',
  warnings: {
    notStored: `這局遊戲沒有存檔：${NO_STORAGE}。你可以繼續玩，想保留的話請匯出。`,
    workerCrashed: '電腦玩家的背景工作停止了。它們會改在這個頁面上繼續，思考時畫面可能會卡頓。',
  },
  overtaken: {
    title: '這局遊戲已有新進度',
    about: '它在別的分頁或視窗裡繼續進行過，所以這裡的最後一步沒有覆寫存檔。',
    latest: '開啟最新進度',
    copy: '另存為新的一局',
  },
  replay: {
    title: '重播',
    outdated: '這局之後規則已經修訂，所以無法重播。',
  },
};
