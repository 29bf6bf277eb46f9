import { expect, test } from 'vitest';
import { towerTally } from '../../../src/rules/carbon/tower-tally';
import { city, SPARE, table } from '../power-failure/table';

const [a] = SPARE;
const NONE = { activate: 0, build: 0, take: 0, event: 0, bump: 0 };
const audited = () =>
  table({ hand: ['emissions-audit-1'], rivals: [{ won: [city(6)] }] })
    .play('emissions-audit-1', { kind: 'rival', rival: 1 })
    .finishActions();
const running = () => table({ hand: [a], plants: ['coal-plant-1'] }).activate('coal', 1, [a]);

test.each([
  ['activate', 3, () => running().stack(2).topple()],
  [
    'build',
    1,
    () =>
      table({ hand: [a] })
        .build(a)
        .topple(),
  ],
  ['take', 1, () => table({ hand: SPARE }).take().topple()],
  ['event', 2, () => audited().stack().topple()],
])('a collapse is put down to %s, and its block counts as placed', (cause, blocks, play) => {
  expect(towerTally(play().log)).toEqual({ blocks, causes: { ...NONE, [cause]: 1 } });
});

test('a bump places no block, and is not blamed on the last action', () => {
  const { log } = running().stack(3).knockOver(1).knockOver(null);
  expect(towerTally(log)).toEqual({ blocks: 3, causes: { ...NONE, bump: 2 } });
});
