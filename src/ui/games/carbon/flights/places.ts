import type { EnergySource } from '../../../../rules/carbon/cards';
import type { Seat } from '../../../../rules/core/contract';
import { COMMON_PLACES } from '../../../kit/flights/places';

/** The values of `data-place`: the spots on the table that cards fly between. */
export const PLACES = {
  ...COMMON_PLACES,
  hand: (seat: Seat) => `hand ${seat}`,
  plants: (seat: Seat, source: EnergySource) => `plants ${seat} ${source}`,
  cube: (cube: number) => `cube ${cube}`,
  energy: 'energy',
  deck: 'deck',
  discards: 'discards',
  cityDeck: 'city deck',
  events: 'events',
};
