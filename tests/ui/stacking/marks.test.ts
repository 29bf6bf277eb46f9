import { expect, test } from 'vitest';
import { readTower } from '../../../src/risk/reading';
import { seenFrom } from '../../../src/scene/bearing';
import { readingMarks } from '../../../src/ui/stacking/marks';
import { STEADY, towerAt } from '../../physics/scenes';

/** Seen from the side, at 100 pixels a width. */
function marksOn(tower, bearing = 0, advise = true) {
  const project = ([x, y, z]) => ({ x: 100 * seenFrom(bearing, { x, z }).x, z: -100 * y });
  const canvas = { form: STEADY, tower, poses: tower, bearing, project };
  return readingMarks(canvas, readTower(STEADY, tower), advise);
}

const LEANING = towerAt(0, 0, 0.3, 0.35);

test('the ring is at the weakest joint, and the spot is on top, against the lean', () => {
  const { labels, paths } = marksOn(LEANING);
  expect(labels.weakest.z).toBeCloseTo(-120, 0);
  expect(labels.steady.z).toBeCloseTo(-240, 0);
  expect(Number.parseFloat(paths.steady.slice(1))).toBeLessThan(25);
});

test('the lean is named as the camera sees it, on the other side from the other labels', () => {
  const views = [0, 1, 2, 3].map((quarter) => marksOn(LEANING, (quarter * Math.PI) / 2).labels);
  expect(views.map(({ lean }) => lean.says)).toEqual(['right', 'near', 'left', 'far']);
  for (const { lean, weakest } of views) expect(lean.side).toBe(-weakest.side);
});

test('a straight tower has no arrow, and between blocks there is no spot', () => {
  expect(Object.keys(marksOn(towerAt(0, 0, 0)).paths)).not.toContain('lean');
  const { paths } = marksOn(LEANING, 0, false);
  expect(Object.keys(paths)).toEqual(['weakest', 'lean']);
});
