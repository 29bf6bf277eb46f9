import type { Look } from '../../../match/look';
import type { CardKind } from '../../../rules/reactor-99/cards';

/** The other animals of the seats' badges are drawn under their own names. */
const WOODLAND: Partial<Record<Look['symbol'], string>> = { cat: 'wildcat', bird: 'owl' };

const URLS = import.meta.glob<string>('./art/*/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export const cardPicture = (kind: CardKind | 'back') => URLS[`./art/cards/${kind}.svg`];

export const creaturePicture = (symbol: Look['symbol']) =>
  URLS[`./art/crew/${WOODLAND[symbol] ?? symbol}.svg`];
