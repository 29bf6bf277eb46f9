import type { Deck } from '../carbon/cards';
import { cities, events, plants, resources } from '../carbon/print-cards';

/** The makers publish only the totals and one event, so the rest is our own design. */
export const DECK: Deck = {
  // With more coal plants, a player who seeks nothing else wins too often.
  actions: [
    ...plants('coal', [0, 1, 1, 2]),
    ...plants('gas', [0, 0, 0, 1, 1, 2, 2]),
    ...plants('nuclear', [0, 0, 0, 1, 1, 2, 2]),
    ...plants('solar', [0, 1, 1, 2]),
    ...plants('wind', [0, 1, 2, 2]),
    ...plants('hydro', [0, 0, 1, 2, 2]),
    ...resources('gas', [0, 0, 1, 1, 1, 2, 2, 2]),
    ...resources('nuclear', [0, 0, 0, 1, 1, 2, 2]),
    ...events('saving-rewards', { lowerDemand: 1, take: 1 }, [1, 2]),
    ...events('summit', { draw: 4 }, [0, 1]),
    ...events('carbon-capture', { saveBlocks: 4 }, [0]),
    ...events('power-purchase', { buyEnergy: 4, rivalDraws: 1 }, [2]),
    ...events('fast-track', { freeBuild: 1 }, [1]),
    // With fewer, the first seat wins too often.
    ...events('windfall-tax', { rivalDiscards: 3, draw: 2 }, [1, 1, 2, 2]),
    ...events('combined-cycle', { boostGas: 3 }, [0, 2]),
  ],
  // Stars rise faster than demand, so that being first to a small city does not decide the game.
  cities: cities([
    { name: 'Thistle End', demand: 6, stars: 1, fourPlayersOnly: false },
    { name: 'Millwhistle', demand: 6, stars: 1, fourPlayersOnly: false },
    { name: 'Pippin Cross', demand: 7, stars: 1, fourPlayersOnly: false },
    { name: 'Snowcap Springs', demand: 7, stars: 1, fourPlayersOnly: false },
    { name: 'Gullhaven', demand: 7, stars: 2, fourPlayersOnly: true },
    { name: 'Lantern Bay', demand: 8, stars: 2, fourPlayersOnly: false },
    { name: 'Old Quillford', demand: 8, stars: 2, fourPlayersOnly: false },
    { name: 'Copper Gulch', demand: 8, stars: 2, fourPlayersOnly: false },
    { name: 'Railhead Junction', demand: 9, stars: 3, fourPlayersOnly: false },
    { name: 'Sevenbridges', demand: 10, stars: 4, fourPlayersOnly: true },
    { name: 'Port Meridian', demand: 12, stars: 5, fourPlayersOnly: true },
    { name: 'Anvil Heights', demand: 14, stars: 6, fourPlayersOnly: false },
    { name: 'Neon Sands', demand: 15, stars: 8, fourPlayersOnly: false },
    { name: 'Crownspire', demand: 15, stars: 10, fourPlayersOnly: false },
    { name: 'Grand Aurora', demand: 16, stars: 12, fourPlayersOnly: false },
  ]),
};
