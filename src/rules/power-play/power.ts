import { countAt, isAgent, isQuest, isStolen } from './board';
import { designOf } from './cards';
import { FACTIONS } from './factions';
import type { Board, Location, Piece } from './state';
import type { Agent } from './vocabulary';

function bonusCount(
  location: Location,
  piece: Piece,
  per: NonNullable<Agent['bonus']>['per'],
): number {
  switch (per) {
    case 'ally':
      return countAt(location, piece.seat, (other) => other !== piece && isAgent(other));
    case 'own-quest':
      return countAt(location, piece.seat, isQuest);
    case 'stolen-agent':
      return countAt(
        location,
        piece.seat,
        (other) => other !== piece && isAgent(other) && isStolen(other),
      );
    case 'radiation':
      return location.radiation;
  }
}

/** The power that a piece has, or would have, at a location. A quest has none. */
export function powerOf({ players }: Board, location: Location, piece: Piece): number {
  const design = designOf(piece.card);
  if (design.type === 'creature' || design.type === 'token') return design.power + piece.boost;
  if (design.type !== 'agent') return 0;
  const bonus = design.bonus
    ? design.bonus.power * bonusCount(location, piece, design.bonus.per)
    : 0;
  const suffers =
    location.radiation > 0 && FACTIONS[players[piece.seat!]!.faction].rule !== 'shielded';
  return design.power + piece.boost + bonus - (suffers ? location.radiation : 0);
}

/** Each seat's total at a location. */
export function powerTotals(board: Board, location: Location): number[] {
  const totals = board.players.map(() => 0);
  for (const piece of location.slots) {
    if (piece && piece.seat !== null) totals[piece.seat]! += powerOf(board, location, piece);
  }
  return totals;
}

/** A seat's amount, less the largest of any rival's. */
export function leadOf(amounts: readonly number[], seat: number): number {
  let best = -Infinity;
  for (let rival = 0; rival < amounts.length; rival++) {
    if (rival !== seat) best = Math.max(best, amounts[rival]!);
  }
  return amounts[seat]! - best;
}
