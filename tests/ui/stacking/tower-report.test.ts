import { expect, test } from 'vitest';
import { towerReport } from '../../../src/ui/stacking/tower-report';
import { stackingText } from '../../../src/ui/text/stacking';
import { STEADY, towerAt } from '../../physics/scenes';

const spoken = (tower, bearing = 0) =>
  stackingText.report(towerReport(STEADY, tower, bearing), 'hex');

test('a straight tower is said to be so', () => {
  expect(spoken(towerAt(0, 0.005))).toBe(
    'The top block sits squarely on the one below. The tower stands straight, and is steady.',
  );
});

test('the last block and the lean are told apart, and told as the camera sees them', () => {
  const tower = towerAt(0, 0.3, 0.2);
  expect(spoken(tower)).toMatch(/sits 10% to the left.*leans 20% to the right/);
  expect(spoken(tower, Math.PI / 2)).toMatch(/sits 10% away from you.*leans 20% towards you/);
});

test('the warning follows the weakest joint, wherever it is', () => {
  const strains = [0.2, 0.45, 0.54].map((x) => towerReport(STEADY, towerAt(0, x, x), 0).strain);
  expect(strains).toEqual(['safe', 'tight', 'critical']);
});
