import { expect, test } from 'vitest';
import { dailiesAmong, streak } from '../../../../src/ui/solo/record/dailies';

const finishedOn = (...days) => dailiesAmong(days.map((day) => ({ id: `daily-${day}` })));

test('only daily challenges are listed, the latest first', () => {
  const results = [{ id: 'daily-2026-02-27' }, { id: 'k3x' }, { id: 'daily-2026-03-01' }];
  expect(dailiesAmong(results).map(({ day }) => day)).toEqual(['2026-03-01', '2026-02-27']);
});

test('a streak runs over the end of a month, and stops at a missed day', () => {
  const dailies = finishedOn('2026-02-25', '2026-02-27', '2026-02-28', '2026-03-01');
  expect(streak(dailies, '2026-03-01')).toBe(3);
});

test('a streak lasts through a day that is not yet played, and no longer', () => {
  const dailies = finishedOn('2026-03-08', '2026-03-09');
  expect(streak(dailies, '2026-03-10')).toBe(2);
  expect(streak(dailies, '2026-03-11')).toBe(0);
});
