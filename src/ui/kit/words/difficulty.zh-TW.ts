import type { Words } from './difficulty';

export const difficulty: Words = {
  workshop: '工作坊',
  lab: '疊塔實驗室',
  aboutWorkshop: '調整塔和牌組',
  preset: '難度',
  builtIn: '內建的難度',
  bumps: '撞桌',
  aboutBumps: '行動之間，桌子偶爾會被撞一下。',
  unnamedPreset: '未命名的難度',
  handicaps: { none: '無輔助', light: '輕度輔助', fair: '中度輔助', strong: '高度輔助' },
};
