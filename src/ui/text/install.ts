import { translated } from '../../translation/translated';

export const installText = translated('install', {
  label: 'This device',
  ready: 'Ready to play offline.',
  install: 'Install',
  fromShareMenu: 'To install, tap Share, then Add to Home Screen.',
  newerVersion: 'A new version is ready. Your games are kept.',
  update: 'Update',
  needsHttps: 'Offline play needs an https address. Export a game to take it with you.',
  export: 'Export games',
});
