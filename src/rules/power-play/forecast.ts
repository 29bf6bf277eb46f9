import type { Seat } from '../core/contract';
import { soleLeader } from './board';
import { designOf } from './cards';
import { MOST_INFLUENCE } from './locations';
import { powerOf, powerTotals } from './power';
import type { Board, Location, Piece } from './state';

export interface AttackResult {
  readonly attack: number;
  readonly defence: number;
  readonly outcome: 'wins' | 'both-die' | 'loses';
}

/** What an attack comes to if nobody responds. An attacker that radiation kills never strikes. */
export function attackResult(
  board: Board,
  location: Location,
  attacker: Piece,
  defender: Piece,
): AttackResult {
  const design = designOf(attacker.card);
  const standing = powerOf(board, location, attacker);
  const charge = design.type === 'agent' ? (design.charge ?? 0) : 0;
  const attack = standing > 0 ? standing + charge : 0;
  const defence = powerOf(board, location, defender);
  if (attack === defence) return { attack, defence, outcome: 'both-die' };
  return { attack, defence, outcome: attack > defence ? 'wins' : 'loses' };
}

export interface Outlook {
  /** By seat. */
  readonly power: readonly number[];
  /** Who gains an influence. */
  readonly strongest: Seat | null;
  /** By seat, after that gain. */
  readonly influence: readonly number[];
  /** Who scores the point. */
  readonly dominator: Seat | null;
}

/** What the influence check would make of a location as it stands. */
export function outlookAt(board: Board, location: Location): Outlook {
  const power = powerTotals(board, location);
  const strongest = soleLeader(power);
  const influence = location.influence.map((held, seat) =>
    seat === strongest ? Math.min(held + 1, MOST_INFLUENCE) : held,
  );
  return { power, strongest, influence, dominator: soleLeader(influence) };
}
