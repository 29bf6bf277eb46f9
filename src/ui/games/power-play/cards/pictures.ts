import type { CardKind } from '../../../../rules/power-play/cards';
import type { LocationId } from '../../../../rules/power-play/locations';

const URLS = import.meta.glob<string>('../art/*/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

export const cardPicture = (kind: CardKind) => URLS[`../art/cards/${kind}.svg`];

export const locationPicture = (location: LocationId) => URLS[`../art/locations/${location}.svg`];
