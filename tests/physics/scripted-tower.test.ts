import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { buildTower } from '../../src/physics/scripted-tower';
import { GRAVITY } from '../../src/physics/units';
import { script } from './scenes';
import { staticsTowers } from './statics-towers';

const FORMS = [
  ['hex', 'flat'],
  ['hex', 'upright'],
  ['cube', 'flat'],
];

test('the verdict, and the block on which it comes, agree with statics at margins of 0.01-0.03', () => {
  const towers = staticsTowers({ count: 60, seed: 11, most: 0.03 });
  const verdicts = towers.map(({ tower }) => buildTower(tower, { verdictOnly: true }).fellAt);
  expect(verdicts).toEqual(towers.map(({ fellAt }) => fellAt));
});

describe.each(FORMS)('%s blocks, %s', (shape, face) => {
  test('24 near-centred ones stand unfrozen for a minute, and do not creep', () => {
    const blocks = Array.from({ length: 24 }, (_, i) => ({
      face,
      x: 0.03 * Math.sin(i),
      z: 0.03 * Math.cos(3 * i),
      yaw: 47 * i,
    }));
    const { fellAt, drift } = buildTower(script(blocks, { shape }), { holdSeconds: 60 });
    expect(fellAt).toBeNull();
    expect(drift).toBeLessThan(0.001);
  });

  test.each([0.2, 0.35, 0.5])('one slides v^2 / (2 mu g) at a friction of %s', (friction) => {
    const vx = 1.5 * Math.sqrt(GRAVITY);
    const [[x, , z]] = buildTower(script([{ face, vx, yaw: 20 }], { shape, friction })).poses;
    expect(Math.abs(x / (vx ** 2 / (2 * friction * GRAVITY)) - 1)).toBeLessThan(0.1);
    expect(z).toBeCloseTo(0, 2);
  });
});

test('a thrown block knocks a tower over', () => {
  const tower = Array.from({ length: 6 }, () => ({ face: 'upright' }));
  const { fellAt, drift, poses } = buildTower(script([...tower, { x: -4, vx: 25 }]));
  expect({ fellAt, drift }).toEqual({ fellAt: 7, drift: null });
  expect(poses[5][1]).toBeLessThan(2);
});

test('a block that slides to a stop on the top one has not fallen', () => {
  const { fellAt, poses } = buildTower(script([{}, { vx: 5 }]));
  expect(fellAt).toBeNull();
  expect(poses[1][0]).toBeGreaterThan(0.15);
});

test('a block that is put on the table beside the tower has fallen', () => {
  expect(buildTower(script([{}, { x: 3, face: 'upright' }], { thickness: 0.3 })).fellAt).toBe(2);
});

test('no block is let go after a collapse', () => {
  const { fellAt, poses } = buildTower(script([{}, { x: 0.7 }, {}]));
  expect(fellAt).toBe(2);
  expect(poses).toHaveLength(2);
});

// The odds and the figures in docs/ were measured with exactly this physics. If the hash changes
// on purpose, measure them again.
test('a collapse ends in the same poses, to the last bit', () => {
  const blocks = Array.from({ length: 9 }, (_, i) => ({ x: 0.17 * i, yaw: 25 * i }));
  const { fellAt, poses } = buildTower(script(blocks));
  expect(fellAt).not.toBeNull();
  expect(
    createHash('sha256').update(JSON.stringify(poses)).digest('hex').slice(0, 16),
  ).toMatchInlineSnapshot(`"741f88d89779d4e3"`);
});

test('a block that nothing will stop is given up, and no block is let go after it', () => {
  const { poses, ...outcome } = buildTower(
    script([{ vx: 0.1 }, {}], { shape: 'cube', friction: 0 }),
  );
  expect(outcome).toEqual({ fellAt: null, restlessAt: 1, drift: null });
  expect(poses).toHaveLength(1);
});

test('a block that takes minutes to creep off the one below has fallen', () => {
  expect(
    buildTower(script([{}, { x: 0.24, vx: 0.002 }], { shape: 'cube', friction: 0 })),
  ).toMatchObject({ fellAt: 2 });
});
