import { expect, test } from 'vitest';
import { distance } from '../../../src/physics/plane';
import { landsAtCalm } from '../../../src/ui/stacking/calm';
import { HandInput } from '../../../src/ui/stacking/hand-input';
import { firstPlacement } from './placements';

function inHand(changes) {
  const motion = firstPlacement(changes);
  const hand = new HandInput(motion.held);
  function run(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      motion.step(hand.controls);
      if (motion.held) hand.stillHeld();
    }
  }
  return { motion, hand, run };
}

test('the time limit does not start until the person acts', () => {
  const { motion, hand, run } = inHand({ timeLimit: 5 });
  run(60);
  expect(motion.held.ticksLeft).toBe(300);
  hand.turn(15);
  run(60);
  expect(motion.held.ticksLeft).toBe(240);
});

test('right means the right of the camera, wherever it stands', () => {
  const { motion, hand } = inHand();
  hand.aimAt(Math.PI / 2, { x: 0.2, z: 0 });
  expect(hand.controls.aim.x).toBeCloseTo(motion.held.home.x);
  expect(hand.controls.aim.z).toBeCloseTo(motion.held.home.z - 0.2);
});

test('a drag far past the reach comes back at once', () => {
  const { motion, hand } = inHand();
  hand.aimAt(0, { x: 50, z: 0 });
  hand.nudge(0, { x: -0.1, z: 0 });
  expect(distance(motion.held.home, hand.controls.aim)).toBeCloseTo(motion.held.reach - 0.1);
});

test('a mere click keeps the block, and is noted so that a hint can be given', () => {
  const { motion, hand, run } = inHand();
  hand.press(1);
  run(2);
  hand.release(1);
  run(30);
  expect([motion.phase, hand.controls.grip, hand.slipped]).toEqual(['held', 'hover', true]);
});

test('only the finger that began the lowering lets the block go', () => {
  const { motion, hand, run } = inHand();
  hand.press(1);
  hand.press(2);
  run(20);
  hand.release(2);
  run(1);
  expect(motion.phase).toBe('held');
  hand.release(1);
  run(1);
  expect(motion.phase).toBe('settling');
});

test('once the block has been lifted, letting go of the button drops nothing', () => {
  const { motion, hand, run } = inHand();
  hand.press('key');
  run(20);
  expect(hand.lift()).toBe(true);
  hand.release('key');
  run(1);
  expect(motion.phase).toBe('held');
  expect(hand.lift()).toBe(false);
});

test.each([
  ['any', 'upright'],
  ['flat', 'flat'],
])('where the faces allowed are %s, a flip leaves the block %s', (faces, face) => {
  const { hand } = inHand({ faces });
  hand.flip();
  expect(hand.controls.face).toBe(face);
});

test('a block that is lowered as the cue opens lands with little of the sway left', () => {
  const { motion, hand, run } = inHand();
  hand.aimAt(0, { x: 0, z: 0 });
  while (landsAtCalm(motion.held)) run(1);
  while (!landsAtCalm(motion.held)) run(1);
  hand.press('key');
  while (!motion.held.touching) run(1);
  expect(motion.held.sway / motion.held.widestSway).toBeLessThan(0.3);
});

test('a block that is taken over on its way down keeps its aim, and goes back up', () => {
  const motion = firstPlacement();
  const controls = { aim: { x: 0.1, z: 0.2 }, yaw: 30, face: 'upright', grip: 'lower' };
  for (let tick = 0; tick < 20; tick++) motion.step(controls);
  expect(new HandInput(motion.held).controls).toEqual({ ...controls, grip: 'hover' });
});
