import { expect, test } from 'vitest';
import { percentile } from '../../src/hands/percentile';
import { NEVER_FELL, runTrial } from '../../src/lab/trial';
import { NO_HANDICAP, settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { STEADY } from '../physics/scenes';

function heights(settings, towers, hand = 'regular') {
  const experiment = { settings, hand, handicap: NO_HANDICAP, seed: 8 };
  return Array.from({ length: towers }, (_, trial) => runTrial(experiment, trial));
}

test('a tower that stands with all 24 blocks is recorded as 25', () => {
  expect(heights(STEADY, 1, 'expert')).toEqual([NEVER_FELL]);
  expect(NEVER_FELL).toBe(25);
});

test('a height counts the starting blocks and the one that toppled it', () => {
  const hopeless = {
    aimError: 100,
    timingError: 0,
    reactionLag: 0,
    anticipation: 1,
    releaseError: 0,
    balancing: 0,
  };
  expect(heights(STEADY, 2, hopeless)).toEqual([4, 4]);
});

// The full figures take far longer; see docs/designers/presets.md.
test.each(['hex', 'cube'])('on %s blocks, standard falls at 11-14 and harder at 7-10', (shape) => {
  const middle = (name, towers) =>
    percentile(heights(settingsFor(PRESETS[name], shape), towers), 50);
  expect([11, 12, 13, 14]).toContain(middle('standard', 21));
  expect([7, 8, 9, 10]).toContain(middle('harder', 11));
});
