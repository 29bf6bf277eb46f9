import type { Terms } from '../carbon/terms';

/** The energy conversion reference: how many cards of any kind stand in for each resource. */
const CONVERSION = { coal: 1, gas: 2, uranium: 2 } as const;

/** A nuclear card is uranium or a waste disposal facility, and nothing stands in for the second. */
const WASTE_DISPOSAL = 1;

export const TERMS: Terms = {
  plants: {
    // The rulebook never gives coal's output, so that figure is ours.
    coal: { price: { fuel: 0, any: CONVERSION.coal }, substitute: null, blocks: 4, energy: 6 },
    gas: {
      price: { fuel: 1, any: 0 },
      substitute: { fuel: 0, any: CONVERSION.gas },
      blocks: 2,
      energy: 3,
    },
    nuclear: {
      price: { fuel: WASTE_DISPOSAL + 1, any: 0 },
      substitute: { fuel: WASTE_DISPOSAL, any: CONVERSION.uranium },
      blocks: 0,
      energy: 6,
    },
  },
  green: { solar: 0, wind: 0, hydro: 1 },
  mayPass: true,
  buildBlocks: 0,
  fullHand: null,
  handLimit: 8,
  culpritMissesTurn: true,
  onceATurn: 'plant',
};
