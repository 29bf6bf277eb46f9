import { expect, test } from 'vitest';
import { seatFor } from '../../../../src/match/seat';
import { challengeSetup } from '../../../../src/solo/challenges/challenges';
import { dailySetup } from '../../../../src/solo/daily-setups';
import { shareText } from '../../../../src/ui/solo/daily/share-text';
import { resultOf } from '../../../../src/ui/solo/record/result-of';

const [GAME, TOWER] = ['game', 'tower'].map((kind) => ({ kind, day: '2026-03-09' }));

function ended(setup, stacked = 0) {
  const log = Array(stacked).fill({ type: 'block-stacked', seat: 0 });
  return { setup, log, result: { winners: [0], scores: [24, 17] } };
}

test('a challenge and a practice tower stay out of the record', () => {
  const challenge = challengeSetup('no-coal', seatFor('human'), 1);
  expect(resultOf('challenge-no-coal', ended(challenge))).toBeNull();
  expect(resultOf('k3x', ended(dailySetup(TOWER), 8))).toBeNull();
});

test('a daily game is shared with its twist, its score and its par, and owns up to help', () => {
  const result = resultOf('daily-2026-03-09', ended({ ...dailySetup(GAME), helped: [0] }));
  expect(shareText(GAME, result, 21).split('\n')).toEqual([
    'Carbon Tower · Daily game · 2026-03-09',
    'Power On! · Tall order',
    'Won, 24 to 17, with help · Par 21',
  ]);
});

test.each([
  [0, '×□□□□□□□'],
  [7, '■■■■■■■×'],
  [8, '■■■■■■■■'],
])('a daily tower of %i is shared as %s', (stacked, row) => {
  const late = dailySetup(TOWER, seatFor('human'), true);
  const result = resultOf('daily-tower-2026-03-09', ended(late, stacked));
  expect(shareText(TOWER, result).split('\n').slice(1)).toEqual([
    row,
    `Stacked ${stacked} of 8 · Played on a later day`,
  ]);
});
