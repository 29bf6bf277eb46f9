import { expect, test } from 'vitest';
import { fitSkill, ReleaseRecorder } from '../../src/hands/fit-hand';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { SKILLS } from '../../src/hands/skill';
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
