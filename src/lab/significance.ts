// Whether two series of games differ by more than chance would make them.

import { Z, type Estimate } from './statistics';

/** A figure with its 95% interval, and the number of games that had a part in it. */
export interface Sampled extends Estimate {
  readonly games: number;
}

/** Both tails of Student's t, by the finite series for an even number of degrees of freedom. */
export function tailsOfT(t: number, degrees: number): number {
  const cosineSquared = degrees / (degrees + t * t);
  let [term, series] = [1, 0];
  for (let step = 2; step <= degrees; step += 2) {
    series += term;
    term *= (cosineSquared * (step - 1)) / step;
  }
  return Math.max(0, 1 - Math.sqrt(1 - cosineSquared) * series);
}

function varianceOf({ value, high, games }: Sampled): number {
  return (((high - value) / Z) ** 2 * games) / (games - 1);
}

/** Welch's test: the chance of a gap as wide as this one, if the two series are really alike. */
export function chanceOfGap(one: Sampled, other: Sampled): number {
  const [first, second] = [varianceOf(one), varianceOf(other)];
  const gap = one.value - other.value;
  if (first + second === 0) return gap === 0 ? 1 : 0;
  const degrees =
    (first + second) ** 2 / (first ** 2 / (one.games - 1) + second ** 2 / (other.games - 1));
  // Rounding the degrees down errs towards chance.
  return tailsOfT(gap / Math.sqrt(first + second), 2 * Math.floor(degrees / 2));
}

/**
 * Holm's method: which of these chances count as findings, so that the risk of even one false finding
 * among them all is at most `risk`, however they hang together.
 */
export function findingsAmong(chances: readonly number[], risk: number): boolean[] {
  const rising = chances.toSorted((a, b) => a - b);
  const firstDoubt = rising.find((chance, rank) => chance > risk / (rising.length - rank));
  return chances.map((chance) => firstDoubt === undefined || chance < firstDoubt);
}
