import { expect, test } from 'vitest';
import { MotionPlayer } from '../../../src/ui/stacking/motion-player';
import { placement, STEADY, work } from '../../physics/scenes';

const FRAME = 1 / 60;

/** A player on which a block has been let go at `x`, and watched for as long as there is to see. */
function watched(x) {
  const motion = placement();
  work(motion, { aim: { x, z: 0 } }, 60);
  work(motion, { grip: 'lower' }, 30);
  const player = new MotionPlayer(() => {});
  player.setLive(STEADY, motion);
  const history = [motion.poses];
  while (motion.phase !== 'over' && !player.fallSeen) {
    player.advance(FRAME, 1, () => {
      work(motion, { grip: 'release' }, 1);
      history.push(motion.poses);
    });
  }
  return { player, history };
}

/** The poses of each frame of a rerun. */
function rerun(player, speed = 1) {
  const frames = [];
  player.startRerun();
  while (player.rerun === 'running' && frames.length < 2000) {
    frames.push(player.playback.motion.poses);
    player.advance(FRAME, speed, () => expect.unreachable('The live motion has to wait.'));
  }
  return frames;
}

test('a tower that stood has no rerun', () => {
  expect(watched(0).player).toMatchObject({ rerun: 'none', fallSeen: false });
});

test('a rerun shows the very poses of the fall, slowly, and comes back to the wreck', () => {
  const { player, history } = watched(0.9);
  const frames = rerun(player);
  expect([...new Set(frames)]).toEqual(history);
  expect(frames.indexOf(history[30])).toBeGreaterThan(90);
  expect(player).toMatchObject({ rerun: 'offered', fallSeen: true });
});

test('the fall can be watched after the game has gone on, even while that is held', () => {
  const { player, history } = watched(0.9);
  const next = placement();
  player.setLive(STEADY, next);
  expect(rerun(player, 0).at(-1)).toBe(history.at(-1));
  expect(player.playback.motion).toBe(next);
  expect(player.fallSeen).toBe(false);
});

test('nobody waits more than two and a half seconds of the fall for a block that rolls on', () => {
  const rolling = { phase: 'falling', tower: [], poses: [], impacts: [], held: null };
  const verdict = { outcome: 'collapsed', why: { joint: 0, height: 1 } };
  const player = new MotionPlayer(() => {});
  player.setLive(STEADY, { ...rolling, verdict });
  let ticks = 0;
  while (!player.fallSeen && ticks < 600) player.advance(FRAME, 1, () => ticks++);
  expect(ticks / 60).toBeCloseTo(2.5, 1);
});

test('a live fall starts in slow motion with its joint marked, and ends at life speed', () => {
  const falling = { phase: 'falling', tower: [], poses: [], impacts: [], held: null };
  const player = new MotionPlayer(() => {});
  player.setLive(STEADY, { ...falling, verdict: { outcome: 'collapsed', why: { joint: 0 } } });
  const halfSeconds = Array.from({ length: 7 }, () => {
    let ticks = 0;
    for (let frame = 0; frame < 30; frame++) player.advance(FRAME, 1, () => ticks++);
    return { speed: ticks / 30, marked: player.marksJoint };
  });
  expect(halfSeconds[0]).toEqual({ speed: expect.closeTo(0.15, 1), marked: true });
  expect(halfSeconds[6]).toEqual({ speed: expect.closeTo(1, 1), marked: false });
});
