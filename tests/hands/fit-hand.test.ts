import { expect, test } from 'vitest';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { SKILLS } from '../../src/hands/skill';
import { advise } from '../../src/lab/advice';
import { fitSkill, ReleaseRecorder } from '../../src/hands/fit-hand';
import { placement, STANDARD } from '../physics/scenes';

function watch(level, blocks) {
  const recorder = new ReleaseRecorder();
  for (let seed = 0; seed < blocks; seed++) {
    const motion = placement({ settings: STANDARD, seed });
    const hand = simulatedHand(level, seed);
    for (recorder.observe(motion); motion.held; recorder.observe(motion)) motion.step(hand(motion));
  }
  return recorder.releases;
}

test.each(['novice', 'regular'])(
  "fitting recovers the %s hand's errors from its releases",
  (level) => {
    const releases = watch(level, 120);
    const fitted = fitSkill(releases);
    expect(releases).toHaveLength(120);
    for (const error of ['aimError', 'timingError', 'releaseError']) {
      expect(Math.abs(fitted[error] / SKILLS[level][error] - 1), error).toBeLessThan(0.25);
    }
    const lateness = (skill) => skill.reactionLag * (1 - skill.anticipation);
    expect(lateness(fitted)).toBeCloseTo(lateness(SKILLS[level]), 1);
  },
);

test('a weak hand is advised a gentler preset, and the least handicap that keeps it up', async () => {
  const measure = async ({ settings, hand, handicap }) => {
    const shortfall = hand === 'regular' ? 0 : 4 - 14 * handicap.steadiness;
    return [Math.round(26 - 240 * settings.swayPerBlock - shortfall)];
  };
  const advice = await advise(SKILLS.novice, 'hex', measure);
  expect(advice).toMatchObject({ preset: 'easier', handicap: 'fair' });
  expect(advice.predictions.map(({ median }) => median.value)).toEqual([18, 13, 9, 5, 5]);
});
