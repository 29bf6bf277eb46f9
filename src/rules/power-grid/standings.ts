import type { Seat } from '../core/contract';
import { bestFiring, poweredBy } from './fire-plants';
import type { Company, Player } from './state';

/** Most cities first, and then the highest plant. */
export function playerOrder(players: readonly Company[]): Seat[] {
  return [...players.keys()].toSorted((a, b) => {
    const [one, other] = [players[a]!, players[b]!];
    return other.cities.length - one.cities.length || other.plants.at(-1)! - one.plants.at(-1)!;
  });
}

/** With the plants and the fuel in hand. This is the score. */
export function citiesPowered(company: Company): number {
  return poweredBy(company, bestFiring(company));
}

/** By cities powered, then money, then cities connected. A tie in all three is shared. */
export function winnersOf(players: readonly Player[]): Seat[] {
  const measures: ((player: Player) => number)[] = [
    citiesPowered,
    ({ money }) => money,
    ({ cities }) => cities.length,
  ];
  return measures.reduce(
    (seats, measure) => {
      const values = seats.map((seat) => measure(players[seat]!));
      return seats.filter((_, index) => values[index] === Math.max(...values));
    },
    [...players.keys()],
  );
}
