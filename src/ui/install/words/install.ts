import { counted } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import { install as chinese } from './install.zh-TW';

const english = {
  label: 'This device',
  ready: 'Ready to play offline.',
  install: 'Install',
  newerVersion: 'A new version is ready. Your saved games are kept.',
  update: 'Update',
  needsHttps: 'Offline play needs an https address.',
  mayBeCleared: (lastBackup: string) => `This browser may clear your games. ${lastBackup}`,
  unsaved: (games: number) =>
    `${counted(games, 'game')} could not be saved, and will go when this page closes.`,
  playedInSafari: 'Have you played in Safari? A backup brings your games here.',
};

export type Words = typeof english;
export const installText = translated(english, { 'zh-TW': chinese });
