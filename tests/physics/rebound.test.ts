import { expect, test } from 'vitest';
import { Jolt } from '../../src/physics/jolt';
import { TowerWorld } from '../../src/physics/tower-world';
import { column, energyOf, placement, putDown, STEADY } from './scenes';

/** The most that any block climbs again after coming down, over a series of poses. */
function highestHop(history) {
  const hops = history[0].map((_, block) => {
    let lowest = Infinity;
    return history.map((poses) => poses[block][1] - (lowest = Math.min(lowest, poses[block][1])));
  });
  return Math.max(...hops.flat());
}

function dropped(height, bounces) {
  const world = new TowerWorld(STEADY, [[0, 0.3 + height, 0, 0, 0, 0, 1]]);
  if (bounces) world.letBounce();
  return Array.from({ length: 60 }, () => (world.tick(), world.poses));
}

test.each([1, 2.3, 5])(
  'a block dropped flat from %f widths comes back a third to half way',
  (height) => {
    // The restitution squared, less what steps of a whole tick lose on the way down and up.
    const share = highestHop(dropped(height, true)) / height;
    expect(share).toBeGreaterThan(1 / 3);
    expect(share).toBeLessThan(0.7 * 0.7);
    expect(highestHop(dropped(height, false))).toBeLessThan(0.001);
  },
);

test.each(['hex', 'cube'])('a bouncing %s wreck gains no energy, and comes to rest', (shape) => {
  const settings = { ...STEADY, shape };
  const leaning = column(12, settings).map((pose, block) => pose.with(0, 0.13 * block));
  const world = new TowerWorld(settings, leaning);
  world.letBounce();
  const energies = Array.from({ length: 300 }, () => (world.tick(), energyOf(world)));
  // A tick may end in the middle of a blow, and the next then gives back some of what it took.
  const gains = energies.slice(3).map((now, i) => now - Math.max(...energies.slice(i, i + 3)));
  expect(Math.max(...gains) / energies[0]).toBeLessThan(0.002);
  expect(world.unrest).toBeLessThan(0.05);
});

test('the wreck of a block or of a bump bounces', () => {
  const placed = placement({ tower: column(9) });
  putDown(placed, { aim: { x: 0.7, z: 0 } });
  const bumped = new Jolt({ settings: STEADY, tower: column(14), strength: 1.5, bearing: 0.1 });
  for (const motion of [placed, bumped]) {
    const history = [];
    for (; motion.phase !== 'over'; motion.step()) history.push(motion.poses);
    expect(highestHop(history)).toBeGreaterThan(0.6);
  }
});
