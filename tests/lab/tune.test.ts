import { expect, test } from 'vitest';
import { nextError } from '../../src/hands/plan';
import { percentile } from '../../src/hands/percentile';
import { tune } from '../../src/lab/tune';
import { NO_HANDICAP } from '../../src/physics/preset';
import { createRandom } from '../../src/rules/core/random';
import { STANDARD, STEADY } from '../physics/scenes';

/** A quick stand-in for the physics, with a floor, a ceiling and a law that tuning does not know. */
async function measure({ settings, seed }, towers) {
  const random = createRandom(seed);
  const strain = settings.sway + 12 * settings.swayPerBlock + settings.tableSoftness;
  const typical = 4.5 + 7.5 / (0.05 + strain) ** 0.8;
  const height = () => Math.round(typical * (1 + 0.15 * nextError(random)));
  return Array.from({ length: towers }, () => Math.max(4, Math.min(25, height())));
}

const experiment = (settings) => ({ settings, hand: 'regular', handicap: NO_HANDICAP, seed: 1 });

test.each([9, 11, 13, 17, 22, 25])('tuning hits a median of %s on fresh seeds', async (target) => {
  for (const from of [STANDARD, STEADY]) {
    const { settings } = await tune(experiment(from), target, measure);
    const fresh = percentile(await measure({ settings, seed: 999 }, 200), 50);
    expect(Math.abs(fresh - target)).toBeLessThanOrEqual(1);
  }
});

test('tuning leaves all but the sway and the table alone', async () => {
  const from = { ...STANDARD, friction: 0.9, timeLimit: 5, faces: 'flat' };
  const { settings } = await tune(experiment(from), 18, measure);
  expect(settings).toMatchObject({ friction: 0.9, timeLimit: 5, faces: 'flat', start: from.start });
});

test('a median below what the hardest settings give is out of reach', async () => {
  expect(await tune(experiment(STANDARD), 5, measure)).toEqual({ reached: false, nearest: 8 });
});

test.each([3, 26])('a median of %s is out of reach without a tower being built', async (target) => {
  const never = () => Promise.reject(new Error('Nothing should be measured.'));
  expect(await tune(experiment(STANDARD), target, never)).toMatchObject({ reached: false });
});
