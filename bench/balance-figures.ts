// Figures with their 95% intervals, as the balance measurements print them.

import { rate, sum, type Estimate } from '../src/lab/statistics';

export function show({ value, low, high }: Estimate, scale = 1, unit = '', digits = 1): string {
  const [middle, least, most] = [value, low, high].map((each) => (scale * each).toFixed(digits));
  return `${middle}${unit} (${least}-${most})`;
}

/** Each entry is a game's share of a hit, from 0 to 1. */
export const percent = (hits: readonly number[]) => show(rate(sum(hits), hits.length), 100, '%');
