import type { CatalogueEntry } from '../entry';

export const entry: CatalogueEntry = {
  fewestSeats: 2,
  mostSeats: 6,
  bots: ['random', 'novice', 'regular', 'expert'],
  shape: null,
  load: async () => (await import('./game')).reactor99,
};
