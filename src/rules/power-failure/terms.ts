import type { Terms } from '../carbon/terms';

export const TERMS: Terms = {
  plants: {
    coal: { price: { fuel: 0, any: 1 }, substitute: null, blocks: 3, energy: 6 },
    gas: { price: { fuel: 1, any: 0 }, substitute: { fuel: 0, any: 2 }, blocks: 2, energy: 4 },
    nuclear: { price: { fuel: 2, any: 0 }, substitute: { fuel: 1, any: 2 }, blocks: 0, energy: 5 },
  },
  green: { solar: 0, wind: 0, hydro: 1 },
  mayPass: false,
  buildBlocks: 1,
  fullHand: { from: 6, blocks: 1 },
  handLimit: null,
  culpritMissesTurn: false,
  onceATurn: 'type',
};
