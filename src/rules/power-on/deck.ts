import type { Deck } from '../carbon/cards';
import { cities, events, plants, resources } from '../carbon/print-cards';

/** The makers publish only the totals and three demands, so the rest is our own design. */
export const DECK: Deck = {
  // Gas makes the least for its cost. Combined Cycle gives it a use, and more of it would clog hands.
  actions: [
    ...plants('coal', [0, 1, 1, 1, 2, 2]),
    ...plants('gas', [0, 0, 1, 1, 2, 2, 2]),
    ...plants('nuclear', [0, 1, 1, 2]),
    ...plants('solar', [1, 2], [2]),
    ...plants('wind', [0, 1], [2]),
    ...plants('hydro', [1, 2]),
    ...resources('gas', [0, 0, 1, 1, 1, 2, 2, 2], [1]),
    ...resources('nuclear', [0, 1, 1, 2, 2], [2]),
    ...events('saving-rewards', { lowerDemand: 2, take: 1 }, [1, 1, 2]),
    ...events('summit', { draw: 3 }, [0, 2]),
    ...events('carbon-capture', { saveBlocks: 4 }, [0, 1], [2]),
    ...events('power-purchase', { buyEnergy: 4, rivalDraws: 1 }, [0, 2]),
    ...events('windfall-tax', { rivalDiscards: 3, draw: 2 }, [1, 1, 2, 2]),
    ...events('combined-cycle', { boostGas: 3 }, [1, 2], [1]),
    // A fall costs a turn, so without these nobody would dare a tall tower.
    ...events('insurance', { insure: 3 }, [0, 1, 1, 2]),
  ],
  // Stars rise faster than demand, so that being first to a small city does not decide the game.
  cities: cities([
    { name: 'Firefly Hollow', demand: 6, stars: 1, fourPlayersOnly: false },
    { name: 'Tea Terrace', demand: 6, stars: 1, fourPlayersOnly: false },
    { name: 'Salt Pan Bay', demand: 7, stars: 1, fourPlayersOnly: false },
    { name: 'Oyster Wharf', demand: 8, stars: 2, fourPlayersOnly: false },
    { name: 'Sky Lantern Falls', demand: 9, stars: 3, fourPlayersOnly: false },
    { name: 'Sulphur Springs', demand: 9, stars: 3, fourPlayersOnly: false },
    { name: 'Coral Cape', demand: 9, stars: 3, fourPlayersOnly: true },
    { name: 'Cloud Railway', demand: 9, stars: 3, fourPlayersOnly: false },
    { name: 'Marble Gorge', demand: 9, stars: 3, fourPlayersOnly: true },
    { name: 'Temple Square', demand: 10, stars: 4, fourPlayersOnly: false },
    { name: 'Night Market', demand: 12, stars: 5, fourPlayersOnly: false },
    { name: 'Mirror Lake', demand: 13, stars: 6, fourPlayersOnly: true },
    { name: 'Container Harbour', demand: 14, stars: 7, fourPlayersOnly: false },
    { name: 'Silicon Fields', demand: 15, stars: 9, fourPlayersOnly: false },
    { name: 'Bamboo Spire', demand: 16, stars: 11, fourPlayersOnly: false },
  ]),
};
