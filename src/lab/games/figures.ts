// The figures by which two set-ups are compared.

import type { Sampled } from '../significance';
import { ratio, sum } from '../statistics';
import { ENERGY_ORIGINS, type CountedGame, type EnergyOrigin, type SeatCount } from './count';

export type Cause = keyof CountedGame['causes'];
const CAUSES: readonly Cause[] = ['activate', 'build', 'take', 'event', 'bump'];

export type Figure =
  | { readonly topic: 'turns' | 'collapses' | 'first-seat' | 'stalemates' }
  | { readonly topic: 'seat'; readonly seat: number }
  | { readonly topic: 'cause'; readonly cause: Cause }
  | { readonly topic: 'energy'; readonly origin: EnergyOrigin }
  /** `card` is one of the `kindsOf` a deck. */
  | { readonly topic: 'card-use' | 'card-edge'; readonly card: string };

/** These are measured from a fair share of the wins, and so may be negative. */
const EDGES: readonly Figure['topic'][] = ['first-seat', 'seat', 'card-edge'];

/** All figures of games with these kinds of card, and up to so many seats. */
export function figuresFor(cards: readonly string[], seats: number): Figure[] {
  return [
    { topic: 'turns' },
    { topic: 'collapses' },
    { topic: 'first-seat' },
    { topic: 'stalemates' },
    ...Array.from({ length: seats }, (_, seat) => ({ topic: 'seat', seat }) as const),
    ...CAUSES.map((cause) => ({ topic: 'cause', cause }) as const),
    ...ENERGY_ORIGINS.map((origin) => ({ topic: 'energy', origin }) as const),
    ...cards.map((card) => ({ topic: 'card-use', card }) as const),
    ...cards.map((card) => ({ topic: 'card-edge', card }) as const),
  ];
}

/** One game's part of a figure, which is the sum of `over` divided by the sum of `under`. */
type Part = readonly [over: number, under: number];

export function partOf(figure: Figure, game: CountedGame): Part {
  const { seats } = game;
  const total = (count: (seat: SeatCount) => number) =>
    seats.reduce((soFar, seat) => soFar + count(seat), 0);
  // So that tables of different sizes can be compared.
  const edgeOf = ({ won }: SeatCount) => won - 1 / seats.length;
  switch (figure.topic) {
    case 'turns':
    case 'collapses':
      return [game[figure.topic], 1];
    case 'first-seat':
      return [edgeOf(seats[game.first]!), 1];
    case 'seat':
      return figure.seat < seats.length ? [edgeOf(seats[figure.seat]!), 1] : [0, 0];
    case 'stalemates':
      return [Number(game.ending === 'stalemate'), 1];
    case 'cause':
      return [game.causes[figure.cause], 1];
    case 'energy':
      return [
        total(({ energy }) => energy[figure.origin]),
        total(({ energy }) => sum(Object.values(energy))),
      ];
    case 'card-use':
    case 'card-edge': {
      const uses = ({ used }: SeatCount) => used[figure.card] ?? 0;
      if (figure.topic === 'card-use') return [total(uses), 1];
      return [total((seat) => uses(seat) * edgeOf(seat)), total(uses)];
    }
  }
}

/** `null` if no game has a part in it. */
export function estimate(figure: Figure, all: readonly Part[]): Sampled | null {
  const parts = all.filter(([, under]) => under > 0);
  if (parts.length === 0) return null;
  const [overs, unders] = [parts.map(([over]) => over), parts.map(([, under]) => under)];
  const { value, low, high } = ratio(overs, unders);
  const least = EDGES.includes(figure.topic) ? -1 : 0;
  return { value, low: Math.max(least, low), high, games: parts.length };
}
