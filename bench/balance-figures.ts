// Figures with their 95% intervals, as the balance measurements print them.

import { rate, type Estimate } from '../src/lab/statistics';

const Z = 1.959964;

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export function show({ value, low, high }: Estimate, scale = 1, unit = '', digits = 1): string {
  const [middle, least, most] = [value, low, high].map((each) => (scale * each).toFixed(digits));
  return `${middle}${unit} (${least}-${most})`;
}

/** Each entry is a game's share of a hit, from 0 to 1. */
export const percent = (hits: readonly number[]) => show(rate(sum(hits), hits.length), 100, '%');

/** The ratio of two sums over games, with the delta method's interval. A mean if all `under` are 1. */
export function ratio(over: readonly number[], under = over.map(() => 1)): Estimate {
  const value = sum(over) / sum(under);
  const squares = over.map((each, game) => (each - value * under[game]!) ** 2);
  const spread = (Z * Math.sqrt(sum(squares))) / sum(under);
  return { value, low: value - spread, high: value + spread };
}
