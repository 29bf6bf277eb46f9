import { expect, test } from 'vitest';
import { towerReport } from '../../../src/ui/stacking/tower-report';
import { stackingText } from '../../../src/ui/stacking/words/stacking';
import { STEADY, towerAt } from '../../physics/scenes';

const spoken = (tower, bearing = 0) =>
  stackingText.report(towerReport(STEADY, tower, bearing), 'hex');

test('a straight tower is said to be so', () => {
  expect(spoken(towerAt(0, 0.005))).toMatch(
    /sits squarely on the one below. The tower stands straight.*aim at the middle/,
  );
});

test('the last block and the lean are told apart, and told as the camera sees them', () => {
  const tower = towerAt(0, 0.3, 0.2);
  expect(spoken(tower)).toMatch(/sits 10% to the left.*leans 17% to the right/);
  expect(spoken(tower, Math.PI / 2)).toMatch(/sits 10% away from you.*leans 17% towards you/);
});

test('the weakest joint is named, and the way to steady it', () => {
  expect(spoken(towerAt(0, 0, 0.3, 0.3))).toMatch(
    /weakest between blocks 2 and 3.*aim \d+% to the left/,
  );
});
