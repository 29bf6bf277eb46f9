import { expect, test } from 'vitest';
import { TowerWorld } from '../../src/physics/tower-world';
import { GRAVITY, TICK_SECONDS } from '../../src/physics/units';
import { column, judged, placement, STEADY, touching, work } from './scenes';

function impactsIn(world, ticks) {
  return Array.from({ length: ticks }, () => (world.tick(), world.impacts)).flat();
}

test.each([0.2, 1, 4, 12])('a block dropped %s widths gives one blow, of its momentum', (drop) => {
  const world = new TowerWorld(STEADY, [[0, 0.3 + drop, 0, 0, 0, 0, 1]]);
  const [blow, ...others] = impactsIn(world, 90);
  expect([blow.blocks, others]).toEqual([[0], []]);
  // The two steps of a blow also carry the block's weight.
  const excess = blow.impulse - Math.sqrt(2 * GRAVITY * drop);
  expect(Math.abs(excess)).toBeLessThan(2 * GRAVITY * TICK_SECONDS);
});

test('a standing tower gives no blow, however heavy it is', () => {
  expect(impactsIn(new TowerWorld(STEADY, column(24)), 60)).toEqual([]);
});

test('a block that is put down strikes the top one, and no joint below', () => {
  const motion = placement();
  const impacts = [];
  const noting = (until) => () => (impacts.push(...motion.impacts), until(motion));
  work(motion, { aim: { x: 0, z: 0 } }, 60);
  work(motion, { grip: 'lower' }, noting(touching));
  work(motion, { grip: 'release' }, noting(judged));
  expect(impacts.map(({ blocks }) => blocks)).toEqual([[2, 3]]);
});
