import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { simulatedHand } from '../../../src/hands/simulated-hand';
import { PRESETS } from '../../../src/physics/presets';
import { addressOf, startStacking, towerAt } from '../../../src/ui/solo/free-tower';

test('the address keeps the shape and the preset', () => {
  const tower = { shape: 'cube', preset: PRESETS.harder };
  expect(towerAt(addressOf(tower))).toEqual(tower);
});

test('a preset that is not for the shape gives way to the standard one', () => {
  expect(towerAt('?stack&shape=cube&preset=all-upright').preset).toBe(PRESETS.standard);
});

test('a block that stands counts towards the best, and the starting blocks alone do not', () => {
  const heights = [];
  const sandbox = startStacking({ shape: 'hex', preset: PRESETS.gentle }, 1, (height) =>
    heights.push(height),
  );
  const { motion, tower } = sandbox.store.getState();
  const hand = simulatedHand('expert', 1);
  while (!motion.verdict) sandbox.tick(motion.held ? hand(motion) : undefined);
  sandbox.newTower();
  expect(heights).toEqual([tower.length + 1]);
});
