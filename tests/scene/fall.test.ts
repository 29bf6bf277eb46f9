import { describe, expect, test } from 'vitest';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { corners } from '../../src/physics/block';
import { settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { startingTower } from '../../src/physics/starting-tower';
import { CameraRig } from '../../src/scene/camera-rig';
import { fallOf } from '../../src/scene/fall';
import { fallShot, wreckShot } from '../../src/scene/shots';
import { placement } from '../physics/scenes';

const frameOf = (width, height) => ({
  left: 0,
  top: 0,
  width,
  height,
  windowWidth: width,
  windowHeight: height,
});

/** A hand stacks until the tower falls. Gives that fall, and the poses of each of its ticks. */
function collapse(settings, level, seed) {
  for (let tower = startingTower(settings); ; seed += 101) {
    const [motion, hand] = [placement({ settings, tower, seed }), simulatedHand(level, seed)];
    while (!motion.verdict) motion.step(motion.held ? hand(motion) : undefined);
    if (motion.verdict.outcome === 'collapsed') {
      const history = [];
      for (; motion.phase !== 'over'; motion.step()) history.push(motion.poses);
      return { fall: fallOf(motion.verdict.why, history[0], tower), history };
    }
    tower = motion.verdict.blocks;
  }
}

describe.each([
  ['hex', 'novice', 1],
  ['hex', 'regular', 2],
  ['cube', 'novice', 3],
  ['cube', 'regular', 4],
])('the fall of a %s tower under a %s hand', (shape, level, seed) => {
  const settings = settingsFor(PRESETS.standard, shape);
  const { fall, history } = collapse(settings, level, seed);

  test.each([frameOf(1440, 720), frameOf(390, 480)])('stays in a frame $width wide', (frame) => {
    const rig = new CameraRig(fallShot(settings, fall, history[0]), frame);
    rig.swingTo(fall.bearing);
    const outside = (poses) =>
      poses
        .flatMap((pose) => corners(settings, pose))
        .map((corner) => rig.onScreenNow(corner))
        .filter(({ x, y }) => x < 0 || y < 0 || x > frame.width || y > frame.height);
    history.forEach((poses, tick) => {
      rig.follow(fallShot(settings, fall, poses), frame, 1 / 60, tick === 0);
      expect(outside(poses), `tick ${tick}`).toEqual([]);
    });
    rig.follow(wreckShot(settings, fall, history.at(-1)), frame, 0, true);
    expect(outside(history.at(-1))).toEqual([]);
  });

  test('is seen from the side, and the camera then goes back to where the player had it', () => {
    const [shot, frame] = [fallShot(settings, fall, history[0]), frameOf(800, 600)];
    const rig = new CameraRig(shot, frame);
    const bearingAfter = (goal) => (
      rig.swingTo(goal),
      rig.follow(shot, frame, 0, true),
      rig.view.bearing
    );
    const own = bearingAfter(null);
    const bearing = bearingAfter(fall.bearing);
    const [from, to] = [history[0].at(-1), history[12].at(-1)];
    const [x, z] = [to[0] - from[0], to[2] - from[2]];
    const across = Math.abs(x * Math.cos(bearing) - z * Math.sin(bearing)) / Math.hypot(x, z);
    expect(across).toBeGreaterThan(0.9);
    expect(Math.abs(bearing - own)).toBeLessThanOrEqual(Math.PI / 2);
    expect(bearingAfter(null)).toBe(own);
  });
});
