import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { length as chinese } from './length.zh-TW';

const english = {
  title: 'Length',
  full: { name: 'Full game', about: 'By the printed rules.' },
  quick: {
    name: 'Quick game',
    about: 'Our variant: plants ready built, and few rounds.',
  },
  minutes: (minutes: number) => `: about ${counted(minutes, 'minute')}`,
  estimated: 'Estimated, until a game is finished on this device.',
  measured: (games: number) =>
    `The minutes go by the pace of the last ${games === 1 ? 'game' : `${games} games`} on this device.`,
  ownDeck: ' They are for the built-in deck, and yours may differ.',
};

export type Words = typeof english;
export const lengthText = translated(english, { 'zh-TW': chinese });
