import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lowestPoint, orientation } from '../../src/physics/block';
import { TowerWorld } from '../../src/physics/tower-world';
import { column, deepestOverlap, energyOf, furthestMoved, STEADY } from './scenes';

function run(world, ticks, each = () => {}) {
  for (let tick = 0; tick < ticks; tick++) {
    world.tick();
    each();
  }
}

test('whatever is thrown at a tower, nothing gains energy, sinks into anything or turns NaN', () => {
  const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
  const throws = fc.record({
    shape: fc.constantFrom('hex', 'cube'),
    y: between(1, 5),
    z: between(-0.6, 0.6),
    yaw: between(0, 90),
    speed: between(10, 60),
    spin: between(-20, 20),
  });
  fc.assert(
    fc.property(throws, ({ shape, y, z, yaw, speed, spin }) => {
      const materials = { ...STEADY, shape };
      const world = new TowerWorld(materials, column(8, materials));
      const block = world.add([-2, y, z, ...orientation('upright', yaw)]);
      block.velocity.x = speed;
      block.angularVelocity.set(spin, 0, spin / 2);
      let energy = energyOf(world);
      run(world, 120, () => {
        expect(energyOf(world)).toBeLessThan(energy * 1.001);
        energy = Math.min(energy, energyOf(world));
        expect(deepestOverlap(world)).toBeLessThan(0.2);
      });
      expect(world.poses.flat().every(Number.isFinite)).toBe(true);
      expect(Math.min(...world.poses.map((pose) => lowestPoint(materials, pose)))).toBeGreaterThan(
        -0.01,
      );
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each([60, 200, 500])(
  'a block shot down at %s widths a second stops on the one below',
  (speed) => {
    const world = new TowerWorld(STEADY, column(1));
    const block = world.add([0, 7, 0, ...orientation('flat', 10)]);
    block.velocity.y = -speed;
    run(world, 30);
    expect(world.poses.map(([, y]) => y)).toEqual([expect.closeTo(0.3, 3), expect.closeTo(0.9, 3)]);
  },
);

test('two crossed edges meet in one point, and hold', () => {
  const [sin, cos] = [Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)];
  const ridge = Math.SQRT1_2;
  const world = new TowerWorld({ ...STEADY, shape: 'cube' }, [
    [0, ridge, 0, sin, 0, 0, cos],
    [0, 3 * ridge + 0.005, 0, 0, 0, sin, cos],
  ]);
  run(world, 6);
  const crossing = world.manifolds.find(({ from }) => from);
  expect(crossing.count).toBe(1);
  expect(crossing.normal.y).toBeCloseTo(1, 6);
  expect(crossing.impulse).toBeCloseTo(100 / 60, 2);
  expect(world.poses[1][1]).toBeCloseTo(3 * ridge, 4);
});

test('two hexagons turned against each other touch at all 12 corners of their overlap', () => {
  const world = new TowerWorld(STEADY, [...column(1), [0, 0.9, 0, ...orientation('flat', 30)]]);
  world.tick();
  expect(world.manifolds.map(({ count }) => count)).toEqual([6, 12]);
});

test('friction stops a spinning block', () => {
  const world = new TowerWorld(STEADY, column(1));
  world.blocks[0].angularVelocity.y = 20;
  run(world, 2);
  expect(world.blocks[0].angularVelocity.y).toBeGreaterThan(5);
  run(world, 10);
  expect(world.unrest).toBeLessThan(0.001);
});

test('a soft table lets a tall tower lean, and a rigid one does not', () => {
  const lean = (tableSoftness) => {
    const tower = column(12).map(([, ...rest], i) => [i > 0 ? 0.1 : 0, ...rest]);
    const world = new TowerWorld({ ...STEADY, tableSoftness }, tower);
    run(world, 180);
    return world.poses[11][0] - tower[11][0];
  };
  expect(lean(0)).toBeLessThan(0.0001);
  expect(lean(0.5)).toBeGreaterThan(0.1);
});

test('a frozen tower does not move, even one that should fall', () => {
  const tower = [...column(1), [0.9, 0.9, 0, 0, 0, 0, 1]];
  const world = new TowerWorld(STEADY, tower);
  world.freeze();
  run(world, 30);
  expect([world.poses, world.manifolds]).toEqual([tower, []]);
  world.wake();
  run(world, 30);
  expect(furthestMoved(tower, world.poses)).toBeGreaterThan(0.3);
});

const SOFT = { ...STEADY, tableSoftness: 0.3 };
/** Off its middle, so that it sways on a soft table. */
const leaning = (height) => column(height).map((pose, i) => pose.with(0, 0.02 * i));

test('a swaying tower keeps its contacts, and moves as if each were found afresh', () => {
  const world = new TowerWorld(SOFT, leaning(12));
  let afresh = new TowerWorld(SOFT, leaning(12));
  let kept = 0;
  run(world, 180, () => {
    kept += world.manifolds.filter((manifold) => manifold.kept).length;
    const { poses, blocks } = afresh;
    afresh = new TowerWorld(SOFT, poses);
    afresh.blocks.forEach((block, i) => {
      block.velocity.copy(blocks[i].velocity);
      block.angularVelocity.copy(blocks[i].angularVelocity);
    });
    afresh.tick();
    expect(furthestMoved(afresh.poses, world.poses)).toBeLessThan(1e-4);
  });
  expect(furthestMoved(leaning(12), world.poses)).toBeGreaterThan(0.05);
  expect(kept / (180 * 11)).toBeGreaterThan(0.9);
});

test.each([
  ['slid', ({ position }) => (position.x += 1e-4)],
  ['twisted', ({ quaternion }) => quaternion.setFromEuler(0, 1e-4, 0)],
  ['tipped', ({ quaternion }) => quaternion.setFromEuler(1e-4, 0, 0)],
  ['been struck', ({ velocity }) => (velocity.x = 2)],
])('a block that has %s has its contact found afresh, and the others keep theirs', (_, nudge) => {
  const world = new TowerWorld(STEADY, column(4));
  run(world, 5);
  nudge(world.blocks[3]);
  world.tick();
  expect(world.manifolds.slice(1).map(({ kept }) => kept)).toEqual([true, true, false]);
});

test('worlds that take turns end in the same poses as each does alone', () => {
  const towers = [leaning(12), column(9).map((pose, i) => pose.with(0, 0.2 * i))];
  const [alone, inTurn] = [0, 1].map(() => towers.map((tower) => new TowerWorld(SOFT, tower)));
  for (const world of alone) run(world, 90);
  run(inTurn[0], 90, () => inTurn[1].tick());
  expect(inTurn.map(({ poses }) => poses)).toEqual(alone.map(({ poses }) => poses));
});
