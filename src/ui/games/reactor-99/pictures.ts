import type { Seat } from '../../../rules/core/contract';
import type { CardKind } from '../../../rules/reactor-99/cards';

/** In the order of the seats' badges, which show the same animals. */
const CREATURES = ['wildcat', 'owl', 'rabbit', 'turtle', 'squirrel', 'mouse'];

const URLS = import.meta.glob<string>('./art/*/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export const cardPicture = (kind: CardKind | 'back') => URLS[`./art/cards/${kind}.svg`];

export const creaturePicture = (seat: Seat) => URLS[`./art/crew/${CREATURES[seat]}.svg`];
