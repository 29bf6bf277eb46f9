import { NO_STORAGE, SHAPES } from '../../../../language/grammar.zh-TW';
import type { Words } from './free-stacking';

export const freeStacking: Words = {
  choose: '積木與難度',
  aboutBests: '每種難度各有自己的最佳紀錄。你在疊塔實驗室儲存的難度也會列在這裡。',
  shapes: SHAPES,
  chosen: (shape, preset) => `${shape}・${preset}`,
  best: (height) => (height === undefined ? '尚無紀錄' : `最佳：${height} 層`),
  newBest: '新紀錄！',
  helped: '用了輔助，不列入紀錄',
  newTower: '重新疊',
  notKept: `無法保存你的最佳紀錄：${NO_STORAGE}。`,
};
