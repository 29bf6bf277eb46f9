import { expect, test } from 'vitest';
import { percentile } from '../../src/hands/percentile';
import {
  median,
  midpointMedian,
  rate,
  smoothMedian,
  summarise,
  survival,
} from '../../src/lab/statistics';

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

test('percentiles are nearest-rank', () => {
  expect([5, 30, 40, 50, 100].map((percent) => percentile([35, 20, 15, 50, 40], percent))).toEqual([
    15, 20, 20, 35, 50,
  ]);
  expect([10, 50, 90].map((percent) => percentile(upTo(200), percent))).toEqual([20, 100, 180]);
});

test('the median of 100 values lies between the 40th and the 61st', () => {
  expect(median(upTo(100))).toEqual({ value: 50, low: 40, high: 61 });
});

test("the screen's median is a spreadsheet's, and the command's stays nearest-rank", () => {
  const heights = [8, 9, 9, 9, 10, 11, 12, 12, 12, 13];
  expect([midpointMedian(heights).value, summarise(heights).median.value]).toEqual([10.5, 10]);
  expect(midpointMedian([13, 8, 10]).value).toBe(10);
});

test('the smooth median moves with the share of towers on each side', () => {
  expect(smoothMedian([12, 12, 13, 13])).toBe(12.5);
  expect(smoothMedian([11, 12, 12, 13])).toBe(12);
});

test("a rate has Wilson's interval, which is not empty at 0", () => {
  expect(rate(81, 263)).toMatchObject({
    low: expect.closeTo(0.2553, 4),
    high: expect.closeTo(0.3662, 4),
  });
  expect(rate(0, 20)).toMatchObject({ low: expect.closeTo(0, 9), high: expect.closeTo(0.1611, 4) });
});

test("the rulebook's band takes in both 10 and 15", () => {
  expect(summarise([9, 10, 15, 16]).inBand.value).toBe(0.5);
});

test('a tower survives every height below the one at which it fell', () => {
  const standing = survival([5, 6, 25, 25]).map(({ value }) => value);
  expect([standing[4], standing[5], standing[6], standing[24]]).toEqual([1, 0.75, 0.5, 0.5]);
});
