import type { Seat } from '../core/contract';
import { isEnemy, isQuest, spotsIn, type Spot } from './board';
import type { Draft } from './draft';
import { giveFaceUp, scrap } from './hands';
import { powerOf } from './power';
import type { Location, Piece } from './state';

export function place(draft: Draft, { location, slot, piece }: Spot): void {
  location.slots[slot] = piece;
  draft.events.push({
    type: 'deployed',
    seat: piece.seat,
    card: piece.card,
    location: location.id,
    slot,
  });
}

/** For a piece that is in no slot, such as a beaten attacker. */
export function bury(draft: Draft, location: Location, { card }: Piece): void {
  scrap(draft, card);
  draft.events.push({ type: 'killed', card, location: location.id });
}

export function kill(draft: Draft, { location, slot, piece }: Spot, by: Seat | null): void {
  location.slots[slot] = null;
  bury(draft, location, piece);
  if (by !== null && isEnemy(piece, by)) draft.state.players[by]!.kills++;
}

export function retreat(draft: Draft, { location, slot, piece: { card } }: Spot): void {
  location.slots[slot] = null;
  giveFaceUp(draft, card.owner!, card);
  draft.events.push({ type: 'retreated', card, location: location.id });
}

export function seize(draft: Draft, { location, slot, piece }: Spot, seat: Seat): void {
  location.slots[slot] = { ...piece, seat };
  draft.events.push({ type: 'seized', seat, card: piece.card, location: location.id });
}

export function boost(draft: Draft, { location, slot, piece }: Spot, power: number): void {
  location.slots[slot] = { ...piece, boost: piece.boost + power };
  draft.events.push({ type: 'boosted', card: piece.card, power });
}

export function relocate(draft: Draft, { location, slot, piece }: Spot, to: Location): void {
  location.slots[slot] = null;
  to.slots[to.slots.indexOf(null)] = piece;
  draft.events.push({ type: 'moved', card: piece.card, from: location.id, to: to.id });
}

export function spawn(draft: Draft, location: Location): void {
  const slot = location.slots.indexOf(null);
  if (slot < 0) return;
  const card = { id: `rat-${++draft.state.tokensMade}`, kind: 'rat', owner: null } as const;
  place(draft, { location, slot, piece: { card, seat: null, boost: 0 } });
}

/** Kills whatever has no power left, and then whatever depended on it. */
export function killPowerless(draft: Draft, by: Seat | null): void {
  for (const location of draft.state.locations) {
    const isSpent = (piece: Piece | null) =>
      piece !== null && !isQuest(piece) && powerOf(draft.state, location, piece) <= 0;
    const isAtRisk =
      location.radiation > 0 || location.slots.some((piece) => piece && piece.boost < 0);
    while (isAtRisk && location.slots.some(isSpent)) {
      for (const spot of spotsIn([location]).filter(({ piece }) => isSpent(piece)))
        kill(draft, spot, by);
    }
  }
}
