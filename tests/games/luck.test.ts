import { expect, test } from 'vitest';
import { chanceByLuck } from './luck';

test('luck is the tail of the binomial distribution', () => {
  expect(chanceByLuck(6, 10)).toBeCloseTo(386 / 1024, 10);
  expect(chanceByLuck(3, 3, 3)).toBeCloseTo(1 / 27, 10);
});
