import type { Seat } from '../../../../rules/core/contract';
import type { Card } from '../../../../rules/power-play/cards';
import type { LocationId } from '../../../../rules/power-play/locations';

/** Whatever can be opened over the table. */
export type Subject =
  | { readonly of: 'card'; readonly card: Card }
  | { readonly of: 'location'; readonly location: LocationId }
  | { readonly of: 'seat'; readonly seat: Seat }
  | { readonly of: 'encounters' | 'orders' };
