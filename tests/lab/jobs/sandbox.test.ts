import { expect, test } from 'vitest';
import { createSandbox } from '../../../src/lab/jobs/sandbox';
import { runTrial } from '../../../src/lab/trial';
import { NO_HANDICAP, settingsFor } from '../../../src/physics/preset';
import { PRESETS } from '../../../src/physics/presets';

function experiment(changes = {}, shape = 'hex') {
  const settings = { ...settingsFor(PRESETS.harder, shape), ...changes };
  return { settings, hand: 'regular', handicap: NO_HANDICAP, seed: 3 };
}

function tickUntil(sandbox, reached) {
  while (!reached(sandbox.store.getState())) sandbox.tick();
  return sandbox.store.getState();
}

test('the hand that is watched builds the very towers of the trials', () => {
  const sandbox = createSandbox(experiment());
  sandbox.handTo('hand');
  tickUntil(sandbox, ({ heights }) => heights.length === 1);
  sandbox.newTower();
  const { heights } = tickUntil(sandbox, (state) => state.heights.length === 2);
  expect(heights).toEqual([0, 1].map((trial) => runTrial(experiment(), trial)));
});

test('a change to the hand is felt at once on the same tower, and other blocks start a new one', () => {
  const sandbox = createSandbox(experiment());
  sandbox.handTo('hand');
  const { tower } = tickUntil(sandbox, (state) => state.tower.length === 4);
  sandbox.configure(experiment({ sway: 0, swayPerBlock: 0 }));
  expect(sandbox.store.getState().tower).toBe(tower);
  expect(sandbox.store.getState().motion.held.widestSway).toBe(0);
  sandbox.configure(experiment({ start: ['flat'] }));
  expect(sandbox.store.getState().tower).toHaveLength(1);
});

test('a bump moves the table, and then the person has their block back', () => {
  const sandbox = createSandbox(experiment());
  sandbox.handTo('person');
  sandbox.bump(0.02);
  sandbox.tick();
  expect(sandbox.store.getState().motion.tableShift.x).toBeGreaterThan(0);
  const { tower, hand } = tickUntil(sandbox, ({ motion }) => motion.held);
  expect([tower.length, hand]).toEqual([3, null]);
});

test('an empty table can be bumped', () => {
  const sandbox = createSandbox(experiment({}, 'cube'));
  sandbox.bump(0.3);
  const state = tickUntil(sandbox, ({ motion }) => !motion || motion.verdict);
  expect(state).toMatchObject({ motion: null, tower: [], heights: [] });
});
