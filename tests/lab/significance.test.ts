import { expect, test } from 'vitest';
import { chanceOfGap, findingsAmong, tailsOfT } from '../../src/lab/significance';
import { ratio } from '../../src/lab/statistics';

const sampled = (values) => ({ ...ratio(values), games: values.length });

test.each([
  [4.303, 2, 0.05],
  [2.228, 10, 0.05],
  [3.85, 20, 0.001],
  [-2.617, 120, 0.01],
])('a t of %f with %i degrees has the tails of the printed tables, %f', (t, degrees, tails) => {
  expect(tailsOfT(t, degrees) / tails).toBeCloseTo(1, 2);
});

test('a gap is judged by the spread within both sides', () => {
  // Variances of 3.5 and 14 give t = 3.5 / sqrt(17.5 / 6), with 7.35 degrees.
  const [one, other] = [sampled([1, 2, 3, 4, 5, 6]), sampled([2, 4, 6, 8, 10, 12])];
  expect(chanceOfGap(one, other)).toBeCloseTo(tailsOfT(3.5 / Math.sqrt(17.5 / 6), 6), 9);
  expect(chanceOfGap(sampled([2, 2]), sampled([2, 2]))).toBe(1);
  expect(chanceOfGap(sampled([2, 2]), sampled([3, 3]))).toBe(0);
});

test('each finding eases the bar for the next, and the first doubt ends the list', () => {
  expect(findingsAmong([0.016, 0.012, 0.04, 0.03], 0.05)).toEqual([true, true, false, false]);
  expect(findingsAmong([0.02, 0.02, 0.02], 0.05)).toEqual([false, false, false]);
});
