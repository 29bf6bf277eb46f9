import { expect, test } from 'vitest';
import { createBench } from '../../../src/lab/jobs/bench';
import { runTrial } from '../../../src/lab/trial';
import { NO_HANDICAP, settingsFor } from '../../../src/physics/preset';
import { PRESETS } from '../../../src/physics/presets';

function experiment(changes = {}, shape = 'hex') {
  const settings = { ...settingsFor(PRESETS.harder, shape), ...changes };
  return { settings, hand: 'regular', handicap: NO_HANDICAP, seed: 3 };
}

function tickUntil(bench, reached) {
  while (!reached(bench.store.getState())) bench.tick();
  return bench.store.getState();
}

test('the hand that is watched builds the very towers of the trials', () => {
  const bench = createBench(experiment());
  bench.handTo('hand');
  tickUntil(bench, ({ heights }) => heights.length === 1);
  bench.newTower();
  const { heights } = tickUntil(bench, (state) => state.heights.length === 2);
  expect(heights).toEqual([0, 1].map((trial) => runTrial(experiment(), trial)));
});

test('a change to the hand is felt at once on the same tower, and other blocks start a new one', () => {
  const bench = createBench(experiment());
  bench.handTo('hand');
  const { tower } = tickUntil(bench, (state) => state.tower.length === 4);
  bench.configure(experiment({ sway: 0, swayPerBlock: 0 }));
  expect(bench.store.getState().tower).toBe(tower);
  expect(bench.store.getState().motion.held.widestSway).toBe(0);
  bench.configure(experiment({ start: ['flat'] }));
  expect(bench.store.getState().tower).toHaveLength(1);
});

test('a bump moves the table, and then the person has their block back', () => {
  const bench = createBench(experiment());
  bench.handTo('person');
  bench.bump(0.02);
  bench.tick();
  expect(bench.store.getState().motion.tableShift.x).toBeGreaterThan(0);
  const { tower, hand } = tickUntil(bench, ({ motion }) => motion.held);
  expect([tower.length, hand]).toEqual([3, null]);
});

test('an empty table can be bumped', () => {
  const bench = createBench(experiment({}, 'cube'));
  bench.bump(0.3);
  const state = tickUntil(bench, ({ motion }) => !motion || motion.verdict);
  expect(state).toMatchObject({ motion: null, tower: [], heights: [] });
});
