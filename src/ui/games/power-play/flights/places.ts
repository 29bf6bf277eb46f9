import type { Seat } from '../../../../rules/core/contract';
import type { LocationId } from '../../../../rules/power-play/locations';
import { COMMON_PLACES } from '../../../kit/flights/places';

/** The values of `data-place`: the spots on the table that cards fly between. */
export const PLACES = {
  ...COMMON_PLACES,
  /** A seat stands for its hand, its deck and its scrapheap, and no seat for the encounters. */
  home: (seat: Seat | null) => (seat === null ? 'encounters' : COMMON_PLACES.seat(seat)),
  slot: (location: LocationId, slot: number) => `slot ${location} ${slot}`,
  location: (location: string) => `location ${location}`,
};
