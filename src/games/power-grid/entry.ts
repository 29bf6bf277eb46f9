import { listOfItems, wholeNumberIn, YES_OR_NO } from '../../input/schema';
import type { CatalogueEntry } from '../entry';

export const entry: CatalogueEntry = {
  fewestSeats: 2,
  mostSeats: 6,
  bots: ['random', 'novice', 'regular', 'expert'],
  shape: null,
  fileKind: 'map',
  choices: {
    // The part of the map to play on, in place of one drawn by lot.
    regions: { schema: listOfItems(wholeNumberIn(0, 99), 1, 99), followsFile: true },
    openMoney: { schema: YES_OR_NO },
  },
  load: async () => (await import('./game')).powerGrid,
};
