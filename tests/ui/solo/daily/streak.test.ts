import { expect, test } from 'vitest';
import { streak } from '../../../../src/ui/solo/daily/streak';

const finishedOn = (...days) => days.map((day) => ({ id: `daily-${day}` }));

test('an ordinary game, or a day that was played late, does not mend a streak', () => {
  const others = [{ id: 'k3x' }, { id: 'daily-2026-03-08', late: true }];
  expect(streak([...finishedOn('2026-03-07', '2026-03-09'), ...others], '2026-03-09')).toBe(1);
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
