import { expect, test } from 'vitest';
import { CUES } from '../../../src/ui/kit/sound/cues';
import { TowerNoise } from '../../../src/ui/stacking/tower-noise';
import { column, placement, STEADY, towerAt, work } from '../../physics/scenes';

/** Every voice from lowering a block at `x` for so many ticks, and letting go, to the very end. */
function heard({ x, tower = column(3), loweringTicks = 33 }) {
  const motion = placement({ tower });
  const noise = new TowerNoise(STEADY, motion);
  const voices = [];
  for (let tick = 0; motion.phase !== 'over'; tick++) {
    const lowered = tick < 60 + loweringTicks ? 'lower' : 'release';
    work(motion, { aim: { x, z: 0 }, grip: tick < 60 ? 'hover' : lowered }, 1);
    voices.push(...noise.listen());
  }
  return {
    outcome: motion.verdict.outcome,
    loudest: Math.max(...voices.filter(({ body }) => !body).map(({ level }) => level)),
    creak: Math.max(0, ...voices.filter(({ body }) => body).map(({ level }) => level)),
    crashes: voices.filter((voice) => voice === CUES.crash[0]).length,
  };
}

test('a dropped block knocks louder than one that is put down', () => {
  const gentle = heard({ x: 0 }).loudest;
  expect(gentle).toBeGreaterThan(0.05);
  expect(heard({ x: 0, loweringTicks: 10 }).loudest).toBeGreaterThan(2 * gentle);
});

test('the tower creaks as its margin shrinks, and the more the less is left', () => {
  const [centred, tight, critical] = [0, 0.43, 0.52].map((x) => heard({ x }));
  expect([tight.outcome, critical.outcome]).toEqual(['stood', 'stood']);
  expect(centred.creak).toBe(0);
  expect(tight.creak).toBeGreaterThan(0);
  expect(critical.creak).toBeGreaterThan(tight.creak);
});

test('a block that puts a shaky tower right makes no creak', () => {
  expect(heard({ x: 0.3, tower: towerAt(0, 0.5) })).toMatchObject({ outcome: 'stood', creak: 0 });
});

test('a falling tower crashes once, and a block that only misses does not', () => {
  const leaning = towerAt(0, 0, 0, 0.5, 0.5, 0.5);
  expect(heard({ x: 0.95, tower: leaning })).toMatchObject({ outcome: 'collapsed', crashes: 1 });
  expect(heard({ x: 1.1 })).toMatchObject({ outcome: 'collapsed', crashes: 0 });
});
