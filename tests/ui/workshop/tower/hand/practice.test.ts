import { expect, test } from 'vitest';
import { FEWEST_RELEASES } from '../../../../../src/hands/fit-hand';
import { learnHand } from '../../../../../src/hands/learn-hand';
import { simulatedHand } from '../../../../../src/hands/simulated-hand';
import { SKILLS } from '../../../../../src/hands/skill';
import { labWork } from '../../../../../src/storage/lab-work';
import {
  measureHand,
  PRACTICE_TOWERS,
  startPractice,
} from '../../../../../src/ui/workshop/tower/hand/practice';

/** Works the person's controls with a simulated hand, until the practice is over. */
function practise(skill) {
  let over = false;
  const practice = startPractice('hex', () => (over = true));
  const { sandbox } = practice;
  let blocks = 0;
  while (!over) {
    const { motion } = sandbox.store.getState();
    const hand = simulatedHand(skill, ++blocks);
    while (motion.phase !== 'over') sandbox.tick(motion.held ? hand(motion) : undefined);
    if (motion.verdict.outcome === 'collapsed') sandbox.newTower();
  }
  return { practice, blocks, towers: sandbox.store.getState().heights.length };
}

test('practice ends after a few towers, and the hand is fitted to every block of them', () => {
  const { practice, blocks, towers } = practise(SKILLS.expert);
  expect(towers).toBe(PRACTICE_TOWERS);
  expect(practice.releases).toHaveLength(blocks);

  measureHand(practice);
  const { skill, releases } = labWork.getState().hand;
  expect(skill.timingError).toBeLessThan(SKILLS.regular.timingError);
  expect(learnHand(releases).skill.timingError).toBeLessThan(SKILLS.regular.timingError);
});

test('practice goes on for someone whose towers fall too soon to measure', () => {
  const { practice, towers } = practise({ ...SKILLS.novice, aimError: 0.6 });
  expect(towers).toBeGreaterThan(PRACTICE_TOWERS);
  expect(practice.releases.length).toBeGreaterThanOrEqual(FEWEST_RELEASES);
});
