import { expect, test } from 'vitest';
import { createJob } from '../../../../../src/lab/jobs/job';
import { settingsFor } from '../../../../../src/physics/preset';
import { PRESETS } from '../../../../../src/physics/presets';
import { isStale, runTrials } from '../../../../../src/ui/workshop/tower/trials/trials';

const entrant = (name) => ({ name, settings: settingsFor(PRESETS[name], 'hex') });
const PLAN = { entrants: [entrant('standard')], hand: 'regular', seed: 1, towers: 3 };

/** A job with two builders, whose towers end only when the test says so. */
function slowJob() {
  const asked = [];
  const signals = [];
  const build = (experiment, trial) =>
    new Promise((resolve, reject) => asked.push({ experiment, trial, resolve, reject }));
  const job = createJob((signal) => (signals.push(signal), [build, build]));
  const finish = async (request, height) => {
    asked[request].resolve(height);
    await new Promise(setImmediate);
  };
  const heights = () => job.store.getState().report.results.map((results) => results.heights);
  return { job, asked, signals, finish, heights };
}

test('each height is reported as it comes, in its own tower’s place', async () => {
  const { job, finish, heights, signals } = slowJob();
  void runTrials(job, PLAN);
  await finish(1, 11);
  expect(heights()).toEqual([[null, 11, null]]);
  await finish(2, 12);
  await finish(0, 10);
  expect(heights()).toEqual([[10, 11, 12]]);
  expect(job.store.getState()).toMatchObject({ status: 'done', finished: 3 });
  expect(signals[0].aborted).toBe(true);
});

test('two presets take turns, on the same seeds', () => {
  const { job, asked } = slowJob();
  const entrants = [entrant('standard'), entrant('harder')];
  void runTrials(job, { ...PLAN, entrants });
  expect(asked).toMatchObject(
    entrants.map(({ settings }) => ({ experiment: { settings, seed: 1 }, trial: 0 })),
  );
});

test('cancelling keeps what was measured, stops the workers and drops late answers', async () => {
  const { job, finish, heights, signals } = slowJob();
  void runTrials(job, PLAN);
  await finish(0, 10);
  job.cancel();
  await finish(1, 11);
  expect(heights()).toEqual([[10, null, null]]);
  expect(job.store.getState()).toMatchObject({ status: 'cancelled', finished: 1 });
  expect(signals[0].aborted).toBe(true);
});

test('an answer to an earlier run does not reach the next', async () => {
  const { job, finish, heights } = slowJob();
  void runTrials(job, PLAN);
  void runTrials(job, { ...PLAN, seed: 2 });
  await finish(0, 10);
  expect(heights()).toEqual([[null, null, null]]);
  expect(job.store.getState().status).toBe('running');
});

test('one worker’s failure ends the run, with its cause', async () => {
  const { job, asked, signals } = slowJob();
  const run = runTrials(job, PLAN);
  asked[1].reject(new Error('out of memory'));
  await run;
  expect(job.store.getState()).toMatchObject({ status: 'failed', cause: 'out of memory' });
  expect(signals[0].aborted).toBe(true);
});

test('results go stale with the settings, the hand or the seed, and with nothing else', () => {
  const renamed = { ...entrant('standard'), name: 'Mine' };
  expect(isStale(PLAN, { ...PLAN, entrants: [renamed], towers: 50 })).toBe(false);
  for (const change of [{ entrants: [entrant('harder')] }, { hand: 'expert' }, { seed: 2 }]) {
    expect(isStale(PLAN, { ...PLAN, ...change })).toBe(true);
  }
});
