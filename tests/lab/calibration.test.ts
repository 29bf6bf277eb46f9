import { expect, test } from 'vitest';
import { bandsOf, brierScores } from '../../src/lab/calibration';

const BLOCKS = [
  { height: 9, margin: 0.05, risk: 0.8, fell: true },
  { height: 9, margin: 0.06, risk: 0.2, fell: false },
  { height: 3, margin: 0.11, risk: 0, fell: false },
];

test('a band holds the blocks from its edge up, and an empty one is left out', () => {
  expect(bandsOf(BLOCKS, 'margin')).toMatchObject([
    { from: null, below: 0.06, blocks: 1, shown: 0.8, fell: { value: 1 } },
    { from: 0.06, below: 0.12, blocks: 2, shown: 0.1, fell: { value: 0 } },
  ]);
});

test('the height alone is scored by the share that fell at each height', () => {
  const { risk, height } = brierScores(BLOCKS);
  expect(risk).toBeCloseTo((0.04 + 0.04) / 3);
  expect(height).toBeCloseTo((0.25 + 0.25) / 3);
});
