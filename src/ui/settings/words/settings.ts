import { translated } from '../../../language/translated';
import type { Speed } from '../../../match/pace';
import { settings as chinese } from './settings.zh-TW';

const english = {
  title: 'Settings',
  remembered: 'These hold for every game, and this device remembers them.',
  speed: 'Speed of the bots',
  speeds: { normal: 'Normal', fast: 'Fast', instant: 'Instant' } satisfies Record<Speed, string>,
  sound: 'Sound',
  mute: 'Mute',
  volume: 'Volume',
  level: (volume: number) => `${Math.round(volume * 100)}%`,
  silent: 'Off',
  remarks: { name: 'Rivals’ remarks', about: 'A few words at a collapse or a big city.' },
  language: 'Language',
  languageWaits:
    'This game is not saved, so the language will change when you leave it for the shelf.',
  languageMissing: 'That language could not be loaded. Check the connection, and reload the page.',
};

export type Words = typeof english;
export const settingsText = translated(english, { 'zh-TW': chinese });
