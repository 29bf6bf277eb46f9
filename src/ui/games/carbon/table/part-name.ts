import type { Thing } from '../choice/choice';

/** A thing's `data-part`, by which a guide can point at it. */
export function partName(thing: Thing): string {
  switch (thing.kind) {
    case 'supply':
    case 'hand':
      return `card-${thing.card.id}`;
    case 'city':
      return `card-${thing.city.id}`;
    case 'plants':
      return `plants-${thing.source}`;
    case 'seat':
      return `seat-${thing.seat}`;
    case 'deck':
    case 'discards':
      return thing.kind;
  }
}
